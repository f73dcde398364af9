<nodes>
    <node id="W1" x="-200" y="0"/>
    <node id="W2" x="-200" y="200"/>
    <node id="S1" x="0" y="-200"/>
    <node id="A1" x="0" y="0" type="traffic_light"/>
    <node id="A2" x="0" y="200" type="traffic_light"/>
    <node id="N1" x="0" y="400"/>
    <node id="S2" x="200" y="-200"/>
    <node id="B1" x="200" y="0" type="traffic_light"/>
    <node id="B2" x="200" y="200" type="traffic_light"/>
    <node id="N2" x="200" y="400"/>
    <node id="E1" x="400" y="0"/>
    <node id="E2" x="400" y="200"/>
</nodes>
