<nodes>
    <node id="C" x="0" y="0" type="traffic_light"/>
    <node id="N" x="0" y="250"/>
    <node id="E" x="250" y="0"/>
    <node id="S" x="0" y="-250"/>
    <node id="W" x="-250" y="0"/>
</nodes>
