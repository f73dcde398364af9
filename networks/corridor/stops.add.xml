<additional>
    <busStop id="east" lane="A_B_1" startPos="60" endPos="80"/>
    <busStop id="west" lane="B_A_1" startPos="60" endPos="80"/>
</additional>
