<edges>
    <edge id="W1_A1" from="W1" to="A1" numLanes="2" speed="13.89"/>
    <edge id="A1_W1" from="A1" to="W1" numLanes="2" speed="13.89"/>
    <edge id="A1_B1" from="A1" to="B1" numLanes="2" speed="13.89"/>
    <edge id="B1_A1" from="B1" to="A1" numLanes="2" speed="13.89"/>
    <edge id="B1_E1" from="B1" to="E1" numLanes="2" speed="13.89"/>
    <edge id="E1_B1" from="E1" to="B1" numLanes="2" speed="13.89"/>
    <edge id="W2_A2" from="W2" to="A2" numLanes="2" speed="13.89"/>
    <edge id="A2_W2" from="A2" to="W2" numLanes="2" speed="13.89"/>
    <edge id="A2_B2" from="A2" to="B2" numLanes="2" speed="13.89"/>
    <edge id="B2_A2" from="B2" to="A2" numLanes="2" speed="13.89"/>
    <edge id="B2_E2" from="B2" to="E2" numLanes="2" speed="13.89"/>
    <edge id="E2_B2" from="E2" to="B2" numLanes="2" speed="13.89"/>
    <edge id="S1_A1" from="S1" to="A1" numLanes="1" speed="13.89"/>
    <edge id="A1_S1" from="A1" to="S1" numLanes="1" speed="13.89"/>
    <edge id="A1_A2" from="A1" to="A2" numLanes="1" speed="13.89"/>
    <edge id="A2_A1" from="A2" to="A1" numLanes="1" speed="13.89"/>
    <edge id="A2_N1" from="A2" to="N1" numLanes="1" speed="13.89"/>
    <edge id="N1_A2" from="N1" to="A2" numLanes="1" speed="13.89"/>
    <edge id="S2_B1" from="S2" to="B1" numLanes="1" speed="13.89"/>
    <edge id="B1_S2" from="B1" to="S2" numLanes="1" speed="13.89"/>
    <edge id="B1_B2" from="B1" to="B2" numLanes="1" speed="13.89"/>
    <edge id="B2_B1" from="B2" to="B1" numLanes="1" speed="13.89"/>
    <edge id="B2_N2" from="B2" to="N2" numLanes="1" speed="13.89"/>
    <edge id="N2_B2" from="N2" to="B2" numLanes="1" speed="13.89"/>
</edges>
