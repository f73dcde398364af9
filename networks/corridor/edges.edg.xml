<edges>
    <edge id="W_A" from="W" to="A" numLanes="2" speed="13.89" sidewalkWidth="2" priority="2"/>
    <edge id="A_W" from="A" to="W" numLanes="2" speed="13.89" sidewalkWidth="2" priority="2"/>
    <edge id="A_B" from="A" to="B" numLanes="2" speed="13.89" sidewalkWidth="2" priority="2"/>
    <edge id="B_A" from="B" to="A" numLanes="2" speed="13.89" sidewalkWidth="2" priority="2"/>
    <edge id="B_C" from="B" to="C" numLanes="2" speed="13.89" sidewalkWidth="2" priority="2"/>
    <edge id="C_B" from="C" to="B" numLanes="2" speed="13.89" sidewalkWidth="2" priority="2"/>
    <edge id="C_E" from="C" to="E" numLanes="2" speed="13.89" sidewalkWidth="2" priority="2"/>
    <edge id="E_C" from="E" to="C" numLanes="2" speed="13.89" sidewalkWidth="2" priority="2"/>
    <edge id="NA_A" from="NA" to="A" numLanes="1" speed="13.89" sidewalkWidth="2" priority="1"/>
    <edge id="A_NA" from="A" to="NA" numLanes="1" speed="13.89" sidewalkWidth="2" priority="1"/>
    <edge id="SA_A" from="SA" to="A" numLanes="1" speed="13.89" sidewalkWidth="2" priority="1"/>
    <edge id="A_SA" from="A" to="SA" numLanes="1" speed="13.89" sidewalkWidth="2" priority="1"/>
    <edge id="NB_B" from="NB" to="B" numLanes="1" speed="13.89" sidewalkWidth="2" priority="1"/>
    <edge id="B_NB" from="B" to="NB" numLanes="1" speed="13.89" sidewalkWidth="2" priority="1"/>
    <edge id="SB_B" from="SB" to="B" numLanes="1" speed="13.89" sidewalkWidth="2" priority="1"/>
    <edge id="B_SB" from="B" to="SB" numLanes="1" speed="13.89" sidewalkWidth="2" priority="1"/>
    <edge id="NC_C" from="NC" to="C" numLanes="1" speed="13.89" sidewalkWidth="2" priority="1"/>
    <edge id="C_NC" from="C" to="NC" numLanes="1" speed="13.89" sidewalkWidth="2" priority="1"/>
    <edge id="SC_C" from="SC" to="C" numLanes="1" speed="13.89" sidewalkWidth="2" priority="1"/>
    <edge id="C_SC" from="C" to="SC" numLanes="1" speed="13.89" sidewalkWidth="2" priority="1"/>
</edges>
