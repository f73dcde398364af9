<nodes>
    <node id="W" x="-250" y="0"/>
    <node id="E" x="680" y="0"/>
    <node id="A" x="0" y="0" type="traffic_light"/>
    <node id="NA" x="0" y="180"/>
    <node id="SA" x="0" y="-180"/>
    <node id="B" x="250" y="0" type="traffic_light"/>
    <node id="NB" x="250" y="180"/>
    <node id="SB" x="250" y="-180"/>
    <node id="C" x="430" y="0" type="traffic_light"/>
    <node id="NC" x="430" y="180"/>
    <node id="SC" x="430" y="-180"/>
</nodes>
