<?xml version="1.0" encoding="UTF-8"?>

<net version="1.20" junctionCornerDetail="5" limitTurnSpeed="5.50" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="http://sumo.dlr.de/xsd/net_file.xsd">

    <location netOffset="200.00,200.00" convBoundary="0.00,0.00,600.00,600.00" origBoundary="-200.00,-200.00,400.00,400.00" projParameter="!"/>

    <edge id=":A1_0" function="internal">
        <lane id=":A1_0_0" index="0" speed="6.51" length="9.03" shape="198.40,210.40 198.05,207.95 197.00,206.20 195.25,205.15 192.80,204.80"/>
    </edge>
    <edge id=":A1_1" function="internal">
        <lane id=":A1_1_0" index="0" speed="13.89" length="20.80" shape="198.40,210.40 198.40,189.60"/>
    </edge>
    <edge id=":A1_2" function="internal">
        <lane id=":A1_2_0" index="0" speed="8.67" length="5.56" shape="198.40,210.40 198.95,205.15 199.06,204.89"/>
    </edge>
    <edge id=":A1_14" function="internal">
        <lane id=":A1_14_0" index="0" speed="8.67" length="11.29" shape="199.06,204.89 200.60,201.40 203.35,199.15 207.20,198.40"/>
    </edge>
    <edge id=":A1_3" function="internal">
        <lane id=":A1_3_0" index="0" speed="6.51" length="9.03" shape="207.20,204.80 204.75,205.15 203.00,206.20 201.95,207.95 201.60,210.40"/>
    </edge>
    <edge id=":A1_4" function="internal">
        <lane id=":A1_4_0" index="0" speed="13.89" length="14.40" shape="207.20,204.80 192.80,204.80"/>
        <lane id=":A1_4_1" index="1" speed="13.89" length="14.40" shape="207.20,201.60 192.80,201.60"/>
    </edge>
    <edge id=":A1_6" function="internal">
        <lane id=":A1_6_0" index="0" speed="8.67" length="3.71" shape="207.20,201.60 203.56,200.89"/>
    </edge>
    <edge id=":A1_15" function="internal">
        <lane id=":A1_15_0" index="0" speed="8.67" length="13.14" shape="203.56,200.89 203.35,200.85 200.60,198.60 198.95,194.85 198.40,189.60"/>
    </edge>
    <edge id=":A1_7" function="internal">
        <lane id=":A1_7_0" index="0" speed="6.51" length="9.03" shape="201.60,189.60 201.95,192.05 203.00,193.80 204.75,194.85 207.20,195.20"/>
    </edge>
    <edge id=":A1_8" function="internal">
        <lane id=":A1_8_0" index="0" speed="13.89" length="20.80" shape="201.60,189.60 201.60,210.40"/>
    </edge>
    <edge id=":A1_9" function="internal">
        <lane id=":A1_9_0" index="0" speed="8.67" length="5.56" shape="201.60,189.60 201.05,194.85 200.94,195.11"/>
    </edge>
    <edge id=":A1_16" function="internal">
        <lane id=":A1_16_0" index="0" speed="8.67" length="11.29" shape="200.94,195.11 199.40,198.60 196.65,200.85 192.80,201.60"/>
    </edge>
    <edge id=":A1_10" function="internal">
        <lane id=":A1_10_0" index="0" speed="6.51" length="9.03" shape="192.80,195.20 195.25,194.85 197.00,193.80 198.05,192.05 198.40,189.60"/>
    </edge>
    <edge id=":A1_11" function="internal">
        <lane id=":A1_11_0" index="0" speed="13.89" length="14.40" shape="192.80,195.20 207.20,195.20"/>
        <lane id=":A1_11_1" index="1" speed="13.89" length="14.40" shape="192.80,198.40 207.20,198.40"/>
    </edge>
    <edge id=":A1_13" function="internal">
        <lane id=":A1_13_0" index="0" speed="8.67" length="3.71" shape="192.80,198.40 196.44,199.11"/>
    </edge>
    <edge id=":A1_17" function="internal">
        <lane id=":A1_17_0" index="0" speed="8.67" length="13.14" shape="196.44,199.11 196.65,199.15 199.40,201.40 201.05,205.15 201.60,210.40"/>
    </edge>
    <edge id=":A2_0" function="internal">
        <lane id=":A2_0_0" index="0" speed="6.51" length="9.03" shape="198.40,410.40 198.05,407.95 197.00,406.20 195.25,405.15 192.80,404.80"/>
    </edge>
    <edge id=":A2_1" function="internal">
        <lane id=":A2_1_0" index="0" speed="13.89" length="20.80" shape="198.40,410.40 198.40,389.60"/>
    </edge>
    <edge id=":A2_2" function="internal">
        <lane id=":A2_2_0" index="0" speed="8.67" length="5.56" shape="198.40,410.40 198.95,405.15 199.06,404.89"/>
    </edge>
    <edge id=":A2_14" function="internal">
        <lane id=":A2_14_0" index="0" speed="8.67" length="11.29" shape="199.06,404.89 200.60,401.40 203.35,399.15 207.20,398.40"/>
    </edge>
    <edge id=":A2_3" function="internal">
        <lane id=":A2_3_0" index="0" speed="6.51" length="9.03" shape="207.20,404.80 204.75,405.15 203.00,406.20 201.95,407.95 201.60,410.40"/>
    </edge>
    <edge id=":A2_4" function="internal">
        <lane id=":A2_4_0" index="0" speed="13.89" length="14.40" shape="207.20,404.80 192.80,404.80"/>
        <lane id=":A2_4_1" index="1" speed="13.89" length="14.40" shape="207.20,401.60 192.80,401.60"/>
    </edge>
    <edge id=":A2_6" function="internal">
        <lane id=":A2_6_0" index="0" speed="8.67" length="3.71" shape="207.20,401.60 203.56,400.89"/>
    </edge>
    <edge id=":A2_15" function="internal">
        <lane id=":A2_15_0" index="0" speed="8.67" length="13.14" shape="203.56,400.89 203.35,400.85 200.60,398.60 198.95,394.85 198.40,389.60"/>
    </edge>
    <edge id=":A2_7" function="internal">
        <lane id=":A2_7_0" index="0" speed="6.51" length="9.03" shape="201.60,389.60 201.95,392.05 203.00,393.80 204.75,394.85 207.20,395.20"/>
    </edge>
    <edge id=":A2_8" function="internal">
        <lane id=":A2_8_0" index="0" speed="13.89" length="20.80" shape="201.60,389.60 201.60,410.40"/>
    </edge>
    <edge id=":A2_9" function="internal">
        <lane id=":A2_9_0" index="0" speed="8.67" length="5.56" shape="201.60,389.60 201.05,394.85 200.94,395.11"/>
    </edge>
    <edge id=":A2_16" function="internal">
        <lane id=":A2_16_0" index="0" speed="8.67" length="11.29" shape="200.94,395.11 199.40,398.60 196.65,400.85 192.80,401.60"/>
    </edge>
    <edge id=":A2_10" function="internal">
        <lane id=":A2_10_0" index="0" speed="6.51" length="9.03" shape="192.80,395.20 195.25,394.85 197.00,393.80 198.05,392.05 198.40,389.60"/>
    </edge>
    <edge id=":A2_11" function="internal">
        <lane id=":A2_11_0" index="0" speed="13.89" length="14.40" shape="192.80,395.20 207.20,395.20"/>
        <lane id=":A2_11_1" index="1" speed="13.89" length="14.40" shape="192.80,398.40 207.20,398.40"/>
    </edge>
    <edge id=":A2_13" function="internal">
        <lane id=":A2_13_0" index="0" speed="8.67" length="3.71" shape="192.80,398.40 196.44,399.11"/>
    </edge>
    <edge id=":A2_17" function="internal">
        <lane id=":A2_17_0" index="0" speed="8.67" length="13.14" shape="196.44,399.11 196.65,399.15 199.40,401.40 201.05,405.15 201.60,410.40"/>
    </edge>
    <edge id=":B1_0" function="internal">
        <lane id=":B1_0_0" index="0" speed="6.51" length="9.03" shape="398.40,210.40 398.05,207.95 397.00,206.20 395.25,205.15 392.80,204.80"/>
    </edge>
    <edge id=":B1_1" function="internal">
        <lane id=":B1_1_0" index="0" speed="13.89" length="20.80" shape="398.40,210.40 398.40,189.60"/>
    </edge>
    <edge id=":B1_2" function="internal">
        <lane id=":B1_2_0" index="0" speed="8.67" length="5.56" shape="398.40,210.40 398.95,205.15 399.06,204.89"/>
    </edge>
    <edge id=":B1_14" function="internal">
        <lane id=":B1_14_0" index="0" speed="8.67" length="11.29" shape="399.06,204.89 400.60,201.40 403.35,199.15 407.20,198.40"/>
    </edge>
    <edge id=":B1_3" function="internal">
        <lane id=":B1_3_0" index="0" speed="6.51" length="9.03" shape="407.20,204.80 404.75,205.15 403.00,206.20 401.95,207.95 401.60,210.40"/>
    </edge>
    <edge id=":B1_4" function="internal">
        <lane id=":B1_4_0" index="0" speed="13.89" length="14.40" shape="407.20,204.80 392.80,204.80"/>
        <lane id=":B1_4_1" index="1" speed="13.89" length="14.40" shape="407.20,201.60 392.80,201.60"/>
    </edge>
    <edge id=":B1_6" function="internal">
        <lane id=":B1_6_0" index="0" speed="8.67" length="3.71" shape="407.20,201.60 403.56,200.89"/>
    </edge>
    <edge id=":B1_15" function="internal">
        <lane id=":B1_15_0" index="0" speed="8.67" length="13.14" shape="403.56,200.89 403.35,200.85 400.60,198.60 398.95,194.85 398.40,189.60"/>
    </edge>
    <edge id=":B1_7" function="internal">
        <lane id=":B1_7_0" index="0" speed="6.51" length="9.03" shape="401.60,189.60 401.95,192.05 403.00,193.80 404.75,194.85 407.20,195.20"/>
    </edge>
    <edge id=":B1_8" function="internal">
        <lane id=":B1_8_0" index="0" speed="13.89" length="20.80" shape="401.60,189.60 401.60,210.40"/>
    </edge>
    <edge id=":B1_9" function="internal">
        <lane id=":B1_9_0" index="0" speed="8.67" length="5.56" shape="401.60,189.60 401.05,194.85 400.94,195.11"/>
    </edge>
    <edge id=":B1_16" function="internal">
        <lane id=":B1_16_0" index="0" speed="8.67" length="11.29" shape="400.94,195.11 399.40,198.60 396.65,200.85 392.80,201.60"/>
    </edge>
    <edge id=":B1_10" function="internal">
        <lane id=":B1_10_0" index="0" speed="6.51" length="9.03" shape="392.80,195.20 395.25,194.85 397.00,193.80 398.05,192.05 398.40,189.60"/>
    </edge>
    <edge id=":B1_11" function="internal">
        <lane id=":B1_11_0" index="0" speed="13.89" length="14.40" shape="392.80,195.20 407.20,195.20"/>
        <lane id=":B1_11_1" index="1" speed="13.89" length="14.40" shape="392.80,198.40 407.20,198.40"/>
    </edge>
    <edge id=":B1_13" function="internal">
        <lane id=":B1_13_0" index="0" speed="8.67" length="3.71" shape="392.80,198.40 396.44,199.11"/>
    </edge>
    <edge id=":B1_17" function="internal">
        <lane id=":B1_17_0" index="0" speed="8.67" length="13.14" shape="396.44,199.11 396.65,199.15 399.40,201.40 401.05,205.15 401.60,210.40"/>
    </edge>
    <edge id=":B2_0" function="internal">
        <lane id=":B2_0_0" index="0" speed="6.51" length="9.03" shape="398.40,410.40 398.05,407.95 397.00,406.20 395.25,405.15 392.80,404.80"/>
    </edge>
    <edge id=":B2_1" function="internal">
        <lane id=":B2_1_0" index="0" speed="13.89" length="20.80" shape="398.40,410.40 398.40,389.60"/>
    </edge>
    <edge id=":B2_2" function="internal">
        <lane id=":B2_2_0" index="0" speed="8.67" length="5.56" shape="398.40,410.40 398.95,405.15 399.06,404.89"/>
    </edge>
    <edge id=":B2_14" function="internal">
        <lane id=":B2_14_0" index="0" speed="8.67" length="11.29" shape="399.06,404.89 400.60,401.40 403.35,399.15 407.20,398.40"/>
    </edge>
    <edge id=":B2_3" function="internal">
        <lane id=":B2_3_0" index="0" speed="6.51" length="9.03" shape="407.20,404.80 404.75,405.15 403.00,406.20 401.95,407.95 401.60,410.40"/>
    </edge>
    <edge id=":B2_4" function="internal">
        <lane id=":B2_4_0" index="0" speed="13.89" length="14.40" shape="407.20,404.80 392.80,404.80"/>
        <lane id=":B2_4_1" index="1" speed="13.89" length="14.40" shape="407.20,401.60 392.80,401.60"/>
    </edge>
    <edge id=":B2_6" function="internal">
        <lane id=":B2_6_0" index="0" speed="8.67" length="3.71" shape="407.20,401.60 403.56,400.89"/>
    </edge>
    <edge id=":B2_15" function="internal">
        <lane id=":B2_15_0" index="0" speed="8.67" length="13.14" shape="403.56,400.89 403.35,400.85 400.60,398.60 398.95,394.85 398.40,389.60"/>
    </edge>
    <edge id=":B2_7" function="internal">
        <lane id=":B2_7_0" index="0" speed="6.51" length="9.03" shape="401.60,389.60 401.95,392.05 403.00,393.80 404.75,394.85 407.20,395.20"/>
    </edge>
    <edge id=":B2_8" function="internal">
        <lane id=":B2_8_0" index="0" speed="13.89" length="20.80" shape="401.60,389.60 401.60,410.40"/>
    </edge>
    <edge id=":B2_9" function="internal">
        <lane id=":B2_9_0" index="0" speed="8.67" length="5.56" shape="401.60,389.60 401.05,394.85 400.94,395.11"/>
    </edge>
    <edge id=":B2_16" function="internal">
        <lane id=":B2_16_0" index="0" speed="8.67" length="11.29" shape="400.94,395.11 399.40,398.60 396.65,400.85 392.80,401.60"/>
    </edge>
    <edge id=":B2_10" function="internal">
        <lane id=":B2_10_0" index="0" speed="6.51" length="9.03" shape="392.80,395.20 395.25,394.85 397.00,393.80 398.05,392.05 398.40,389.60"/>
    </edge>
    <edge id=":B2_11" function="internal">
        <lane id=":B2_11_0" index="0" speed="13.89" length="14.40" shape="392.80,395.20 407.20,395.20"/>
        <lane id=":B2_11_1" index="1" speed="13.89" length="14.40" shape="392.80,398.40 407.20,398.40"/>
    </edge>
    <edge id=":B2_13" function="internal">
        <lane id=":B2_13_0" index="0" speed="8.67" length="3.71" shape="392.80,398.40 396.44,399.11"/>
    </edge>
    <edge id=":B2_17" function="internal">
        <lane id=":B2_17_0" index="0" speed="8.67" length="13.14" shape="396.44,399.11 396.65,399.15 399.40,401.40 401.05,405.15 401.60,410.40"/>
    </edge>

    <edge id="A1_A2" from="A1" to="A2" priority="-1">
        <lane id="A1_A2_0" index="0" speed="13.89" length="179.20" shape="201.60,210.40 201.60,389.60"/>
    </edge>
    <edge id="A1_B1" from="A1" to="B1" priority="-1">
        <lane id="A1_B1_0" index="0" speed="13.89" length="185.60" shape="207.20,195.20 392.80,195.20"/>
        <lane id="A1_B1_1" index="1" speed="13.89" length="185.60" shape="207.20,198.40 392.80,198.40"/>
    </edge>
    <edge id="A1_S1" from="A1" to="S1" priority="-1">
        <lane id="A1_S1_0" index="0" speed="13.89" length="189.60" shape="198.40,189.60 198.40,0.00"/>
    </edge>
    <edge id="A1_W1" from="A1" to="W1" priority="-1">
        <lane id="A1_W1_0" index="0" speed="13.89" length="192.80" shape="192.80,204.80 0.00,204.80"/>
        <lane id="A1_W1_1" index="1" speed="13.89" length="192.80" shape="192.80,201.60 0.00,201.60"/>
    </edge>
    <edge id="A2_A1" from="A2" to="A1" priority="-1">
        <lane id="A2_A1_0" index="0" speed="13.89" length="179.20" shape="198.40,389.60 198.40,210.40"/>
    </edge>
    <edge id="A2_B2" from="A2" to="B2" priority="-1">
        <lane id="A2_B2_0" index="0" speed="13.89" length="185.60" shape="207.20,395.20 392.80,395.20"/>
        <lane id="A2_B2_1" index="1" speed="13.89" length="185.60" shape="207.20,398.40 392.80,398.40"/>
    </edge>
    <edge id="A2_N1" from="A2" to="N1" priority="-1">
        <lane id="A2_N1_0" index="0" speed="13.89" length="189.60" shape="201.60,410.40 201.60,600.00"/>
    </edge>
    <edge id="A2_W2" from="A2" to="W2" priority="-1">
        <lane id="A2_W2_0" index="0" speed="13.89" length="192.80" shape="192.80,404.80 0.00,404.80"/>
        <lane id="A2_W2_1" index="1" speed="13.89" length="192.80" shape="192.80,401.60 0.00,401.60"/>
    </edge>
    <edge id="B1_A1" from="B1" to="A1" priority="-1">
        <lane id="B1_A1_0" index="0" speed="13.89" length="185.60" shape="392.80,204.80 207.20,204.80"/>
        <lane id="B1_A1_1" index="1" speed="13.89" length="185.60" shape="392.80,201.60 207.20,201.60"/>
    </edge>
    <edge id="B1_B2" from="B1" to="B2" priority="-1">
        <lane id="B1_B2_0" index="0" speed="13.89" length="179.20" shape="401.60,210.40 401.60,389.60"/>
    </edge>
    <edge id="B1_E1" from="B1" to="E1" priority="-1">
        <lane id="B1_E1_0" index="0" speed="13.89" length="192.80" shape="407.20,195.20 600.00,195.20"/>
        <lane id="B1_E1_1" index="1" speed="13.89" length="192.80" shape="407.20,198.40 600.00,198.40"/>
    </edge>
    <edge id="B1_S2" from="B1" to="S2" priority="-1">
        <lane id="B1_S2_0" index="0" speed="13.89" length="189.60" shape="398.40,189.60 398.40,0.00"/>
    </edge>
    <edge id="B2_A2" from="B2" to="A2" priority="-1">
        <lane id="B2_A2_0" index="0" speed="13.89" length="185.60" shape="392.80,404.80 207.20,404.80"/>
        <lane id="B2_A2_1" index="1" speed="13.89" length="185.60" shape="392.80,401.60 207.20,401.60"/>
    </edge>
    <edge id="B2_B1" from="B2" to="B1" priority="-1">
        <lane id="B2_B1_0" index="0" speed="13.89" length="179.20" shape="398.40,389.60 398.40,210.40"/>
    </edge>
    <edge id="B2_E2" from="B2" to="E2" priority="-1">
        <lane id="B2_E2_0" index="0" speed="13.89" length="192.80" shape="407.20,395.20 600.00,395.20"/>
        <lane id="B2_E2_1" index="1" speed="13.89" length="192.80" shape="407.20,398.40 600.00,398.40"/>
    </edge>
    <edge id="B2_N2" from="B2" to="N2" priority="-1">
        <lane id="B2_N2_0" index="0" speed="13.89" length="189.60" shape="401.60,410.40 401.60,600.00"/>
    </edge>
    <edge id="E1_B1" from="E1" to="B1" priority="-1">
        <lane id="E1_B1_0" index="0" speed="13.89" length="192.80" shape="600.00,204.80 407.20,204.80"/>
        <lane id="E1_B1_1" index="1" speed="13.89" length="192.80" shape="600.00,201.60 407.20,201.60"/>
    </edge>
    <edge id="E2_B2" from="E2" to="B2" priority="-1">
        <lane id="E2_B2_0" index="0" speed="13.89" length="192.80" shape="600.00,404.80 407.20,404.80"/>
        <lane id="E2_B2_1" index="1" speed="13.89" length="192.80" shape="600.00,401.60 407.20,401.60"/>
    </edge>
    <edge id="N1_A2" from="N1" to="A2" priority="-1">
        <lane id="N1_A2_0" index="0" speed="13.89" length="189.60" shape="198.40,600.00 198.40,410.40"/>
    </edge>
    <edge id="N2_B2" from="N2" to="B2" priority="-1">
        <lane id="N2_B2_0" index="0" speed="13.89" length="189.60" shape="398.40,600.00 398.40,410.40"/>
    </edge>
    <edge id="S1_A1" from="S1" to="A1" priority="-1">
        <lane id="S1_A1_0" index="0" speed="13.89" length="189.60" shape="201.60,0.00 201.60,189.60"/>
    </edge>
    <edge id="S2_B1" from="S2" to="B1" priority="-1">
        <lane id="S2_B1_0" index="0" speed="13.89" length="189.60" shape="401.60,0.00 401.60,189.60"/>
    </edge>
    <edge id="W1_A1" from="W1" to="A1" priority="-1">
        <lane id="W1_A1_0" index="0" speed="13.89" length="192.80" shape="0.00,195.20 192.80,195.20"/>
        <lane id="W1_A1_1" index="1" speed="13.89" length="192.80" shape="0.00,198.40 192.80,198.40"/>
    </edge>
    <edge id="W2_A2" from="W2" to="A2" priority="-1">
        <lane id="W2_A2_0" index="0" speed="13.89" length="192.80" shape="0.00,395.20 192.80,395.20"/>
        <lane id="W2_A2_1" index="1" speed="13.89" length="192.80" shape="0.00,398.40 192.80,398.40"/>
    </edge>

    <tlLogic id="A1" type="static" programID="0" offset="0">
        <phase duration="41" state="rrrGGGgrrrGGGg"/>
        <phase duration="3"  state="rrryyyyrrryyyy"/>
        <phase duration="1"  state="rrrrrrrrrrrrrr"/>
        <phase duration="41" state="GGgrrrrGGgrrrr"/>
        <phase duration="3"  state="yyyrrrryyyrrrr"/>
        <phase duration="1"  state="rrrrrrrrrrrrrr"/>
    </tlLogic>
    <tlLogic id="A2" type="static" programID="0" offset="0">
        <phase duration="41" state="rrrGGGgrrrGGGg"/>
        <phase duration="3"  state="rrryyyyrrryyyy"/>
        <phase duration="1"  state="rrrrrrrrrrrrrr"/>
        <phase duration="41" state="GGgrrrrGGgrrrr"/>
        <phase duration="3"  state="yyyrrrryyyrrrr"/>
        <phase duration="1"  state="rrrrrrrrrrrrrr"/>
    </tlLogic>
    <tlLogic id="B1" type="static" programID="0" offset="0">
        <phase duration="41" state="rrrGGGgrrrGGGg"/>
        <phase duration="3"  state="rrryyyyrrryyyy"/>
        <phase duration="1"  state="rrrrrrrrrrrrrr"/>
        <phase duration="41" state="GGgrrrrGGgrrrr"/>
        <phase duration="3"  state="yyyrrrryyyrrrr"/>
        <phase duration="1"  state="rrrrrrrrrrrrrr"/>
    </tlLogic>
    <tlLogic id="B2" type="static" programID="0" offset="0">
        <phase duration="41" state="rrrGGGgrrrGGGg"/>
        <phase duration="3"  state="rrryyyyrrryyyy"/>
        <phase duration="1"  state="rrrrrrrrrrrrrr"/>
        <phase duration="41" state="GGgrrrrGGgrrrr"/>
        <phase duration="3"  state="yyyrrrryyyrrrr"/>
        <phase duration="1"  state="rrrrrrrrrrrrrr"/>
    </tlLogic>

    <junction id="A1" type="traffic_light" x="200.00" y="200.00" incLanes="A2_A1_0 B1_A1_0 B1_A1_1 S1_A1_0 W1_A1_0 W1_A1_1" intLanes=":A1_0_0 :A1_1_0 :A1_14_0 :A1_3_0 :A1_4_0 :A1_4_1 :A1_15_0 :A1_7_0 :A1_8_0 :A1_16_0 :A1_10_0 :A1_11_0 :A1_11_1 :A1_17_0" shape="196.80,210.40 203.20,210.40 203.64,208.18 204.20,207.40 204.98,206.84 205.98,206.51 207.20,206.40 207.20,193.60 204.98,193.16 204.20,192.60 203.64,191.82 203.31,190.82 203.20,189.60 196.80,189.60 196.36,191.82 195.80,192.60 195.02,193.16 194.02,193.49 192.80,193.60 192.80,206.40 195.02,206.84 195.80,207.40 196.36,208.18 196.69,209.18">
        <request index="0"  response="00000000110000" foes="00000000110000" cont="0"/>
        <request index="1"  response="11110001110000" foes="11111001110000" cont="0"/>
        <request index="2"  response="11100101110000" foes="11100101110000" cont="1"/>
        <request index="3"  response="00000000000000" foes="10000100000000" cont="0"/>
        <request index="4"  response="00000000000100" foes="10001100000111" cont="0"/>
        <request index="5"  response="00001000000100" foes="10001100000111" cont="0"/>
        <request index="6"  response="01111000000100" foes="01111100000110" cont="1"/>
        <request index="7"  response="01100000000000" foes="01100000000000" cont="0"/>
        <request index="8"  response="11100001111000" foes="11100001111100" cont="0"/>
        <request index="9"  response="11100001110010" foes="11100001110010" cont="1"/>
        <request index="10" response="00000000000000" foes="00000001000010" cont="0"/>
        <request index="11" response="00001000000000" foes="00001111000110" cont="0"/>
        <request index="12" response="00001000000100" foes="00001111000110" cont="0"/>
        <request index="13" response="00001000111100" foes="00001100111110" cont="1"/>
    </junction>
    <junction id="A2" type="traffic_light" x="200.00" y="400.00" incLanes="N1_A2_0 B2_A2_0 B2_A2_1 A1_A2_0 W2_A2_0 W2_A2_1" intLanes=":A2_0_0 :A2_1_0 :A2_14_0 :A2_3_0 :A2_4_0 :A2_4_1 :A2_15_0 :A2_7_0 :A2_8_0 :A2_16_0 :A2_10_0 :A2_11_0 :A2_11_1 :A2_17_0" shape="196.80,410.40 203.20,410.40 203.64,408.18 204.20,407.40 204.98,406.84 205.98,406.51 207.20,406.40 207.20,393.60 204.98,393.16 204.20,392.60 203.64,391.82 203.31,390.82 203.20,389.60 196.80,389.60 196.36,391.82 195.80,392.60 195.02,393.16 194.02,393.49 192.80,393.60 192.80,406.40 195.02,406.84 195.80,407.40 196.36,408.18 196.69,409.18">
        <request index="0"  response="00000000110000" foes="00000000110000" cont="0"/>
        <request index="1"  response="11110001110000" foes="11111001110000" cont="0"/>
        <request index="2"  response="11100101110000" foes="11100101110000" cont="1"/>
        <request index="3"  response="00000000000000" foes="10000100000000" cont="0"/>
        <request index="4"  response="00000000000100" foes="10001100000111" cont="0"/>
        <request index="5"  response="00001000000100" foes="10001100000111" cont="0"/>
        <request index="6"  response="01111000000100" foes="01111100000110" cont="1"/>
        <request index="7"  response="01100000000000" foes="01100000000000" cont="0"/>
        <request index="8"  response="11100001111000" foes="11100001111100" cont="0"/>
        <request index="9"  response="11100001110010" foes="11100001110010" cont="1"/>
        <request index="10" response="00000000000000" foes="00000001000010" cont="0"/>
        <request index="11" response="00001000000000" foes="00001111000110" cont="0"/>
        <request index="12" response="00001000000100" foes="00001111000110" cont="0"/>
        <request index="13" response="00001000111100" foes="00001100111110" cont="1"/>
    </junction>
    <junction id="B1" type="traffic_light" x="400.00" y="200.00" incLanes="B2_B1_0 E1_B1_0 E1_B1_1 S2_B1_0 A1_B1_0 A1_B1_1" intLanes=":B1_0_0 :B1_1_0 :B1_14_0 :B1_3_0 :B1_4_0 :B1_4_1 :B1_15_0 :B1_7_0 :B1_8_0 :B1_16_0 :B1_10_0 :B1_11_0 :B1_11_1 :B1_17_0" shape="396.80,210.40 403.20,210.40 403.64,208.18 404.20,207.40 404.98,206.84 405.98,206.51 407.20,206.40 407.20,193.60 404.98,193.16 404.20,192.60 403.64,191.82 403.31,190.82 403.20,189.60 396.80,189.60 396.36,191.82 395.80,192.60 395.02,193.16 394.02,193.49 392.80,193.60 392.80,206.40 395.02,206.84 395.80,207.40 396.36,208.18 396.69,209.18">
        <request index="0"  response="00000000110000" foes="00000000110000" cont="0"/>
        <request index="1"  response="11110001110000" foes="11111001110000" cont="0"/>
        <request index="2"  response="11100101110000" foes="11100101110000" cont="1"/>
        <request index="3"  response="00000000000000" foes="10000100000000" cont="0"/>
        <request index="4"  response="00000000000100" foes="10001100000111" cont="0"/>
        <request index="5"  response="00001000000100" foes="10001100000111" cont="0"/>
        <request index="6"  response="01111000000100" foes="01111100000110" cont="1"/>
        <request index="7"  response="01100000000000" foes="01100000000000" cont="0"/>
        <request index="8"  response="11100001111000" foes="11100001111100" cont="0"/>
        <request index="9"  response="11100001110010" foes="11100001110010" cont="1"/>
        <request index="10" response="00000000000000" foes="00000001000010" cont="0"/>
        <request index="11" response="00001000000000" foes="00001111000110" cont="0"/>
        <request index="12" response="00001000000100" foes="00001111000110" cont="0"/>
        <request index="13" response="00001000111100" foes="00001100111110" cont="1"/>
    </junction>
    <junction id="B2" type="traffic_light" x="400.00" y="400.00" incLanes="N2_B2_0 E2_B2_0 E2_B2_1 B1_B2_0 A2_B2_0 A2_B2_1" intLanes=":B2_0_0 :B2_1_0 :B2_14_0 :B2_3_0 :B2_4_0 :B2_4_1 :B2_15_0 :B2_7_0 :B2_8_0 :B2_16_0 :B2_10_0 :B2_11_0 :B2_11_1 :B2_17_0" shape="396.80,410.40 403.20,410.40 403.64,408.18 404.20,407.40 404.98,406.84 405.98,406.51 407.20,406.40 407.20,393.60 404.98,393.16 404.20,392.60 403.64,391.82 403.31,390.82 403.20,389.60 396.80,389.60 396.36,391.82 395.80,392.60 395.02,393.16 394.02,393.49 392.80,393.60 392.80,406.40 395.02,406.84 395.80,407.40 396.36,408.18 396.69,409.18">
        <request index="0"  response="00000000110000" foes="00000000110000" cont="0"/>
        <request index="1"  response="11110001110000" foes="11111001110000" cont="0"/>
        <request index="2"  response="11100101110000" foes="11100101110000" cont="1"/>
        <request index="3"  response="00000000000000" foes="10000100000000" cont="0"/>
        <request index="4"  response="00000000000100" foes="10001100000111" cont="0"/>
        <request index="5"  response="00001000000100" foes="10001100000111" cont="0"/>
        <request index="6"  response="01111000000100" foes="01111100000110" cont="1"/>
        <request index="7"  response="01100000000000" foes="01100000000000" cont="0"/>
        <request index="8"  response="11100001111000" foes="11100001111100" cont="0"/>
        <request index="9"  response="11100001110010" foes="11100001110010" cont="1"/>
        <request index="10" response="00000000000000" foes="00000001000010" cont="0"/>
        <request index="11" response="00001000000000" foes="00001111000110" cont="0"/>
        <request index="12" response="00001000000100" foes="00001111000110" cont="0"/>
        <request index="13" response="00001000111100" foes="00001100111110" cont="1"/>
    </junction>
    <junction id="E1" type="dead_end" x="600.00" y="200.00" incLanes="B1_E1_0 B1_E1_1" intLanes="" shape="600.00,200.00 600.00,193.60 600.00,200.00"/>
    <junction id="E2" type="dead_end" x="600.00" y="400.00" incLanes="B2_E2_0 B2_E2_1" intLanes="" shape="600.00,400.00 600.00,393.60 600.00,400.00"/>
    <junction id="N1" type="dead_end" x="200.00" y="600.00" incLanes="A2_N1_0" intLanes="" shape="200.00,600.00 203.20,600.00 200.00,600.00"/>
    <junction id="N2" type="dead_end" x="400.00" y="600.00" incLanes="B2_N2_0" intLanes="" shape="400.00,600.00 403.20,600.00 400.00,600.00"/>
    <junction id="S1" type="dead_end" x="200.00" y="0.00" incLanes="A1_S1_0" intLanes="" shape="200.00,0.00 196.80,0.00 200.00,0.00"/>
    <junction id="S2" type="dead_end" x="400.00" y="0.00" incLanes="B1_S2_0" intLanes="" shape="400.00,0.00 396.80,0.00 400.00,0.00"/>
    <junction id="W1" type="dead_end" x="0.00" y="200.00" incLanes="A1_W1_0 A1_W1_1" intLanes="" shape="0.00,200.00 0.00,206.40 0.00,200.00"/>
    <junction id="W2" type="dead_end" x="0.00" y="400.00" incLanes="A2_W2_0 A2_W2_1" intLanes="" shape="0.00,400.00 0.00,406.40 0.00,400.00"/>

    <junction id=":A1_14_0" type="internal" x="199.06" y="204.89" incLanes=":A1_2_0 S1_A1_0" intLanes=":A1_4_0 :A1_4_1 :A1_6_0 :A1_7_0 :A1_8_0 :A1_11_0 :A1_11_1 :A1_13_0"/>
    <junction id=":A1_15_0" type="internal" x="203.56" y="200.89" incLanes=":A1_6_0 W1_A1_0 W1_A1_1" intLanes=":A1_1_0 :A1_2_0 :A1_8_0 :A1_9_0 :A1_10_0 :A1_11_0 :A1_11_1"/>
    <junction id=":A1_16_0" type="internal" x="200.94" y="195.11" incLanes=":A1_9_0 A2_A1_0" intLanes=":A1_0_0 :A1_1_0 :A1_4_0 :A1_4_1 :A1_6_0 :A1_11_0 :A1_11_1 :A1_13_0"/>
    <junction id=":A1_17_0" type="internal" x="196.44" y="199.11" incLanes=":A1_13_0 B1_A1_0 B1_A1_1" intLanes=":A1_1_0 :A1_2_0 :A1_3_0 :A1_4_0 :A1_4_1 :A1_8_0 :A1_9_0"/>
    <junction id=":A2_14_0" type="internal" x="199.06" y="404.89" incLanes=":A2_2_0 A1_A2_0" intLanes=":A2_4_0 :A2_4_1 :A2_6_0 :A2_7_0 :A2_8_0 :A2_11_0 :A2_11_1 :A2_13_0"/>
    <junction id=":A2_15_0" type="internal" x="203.56" y="400.89" incLanes=":A2_6_0 W2_A2_0 W2_A2_1" intLanes=":A2_1_0 :A2_2_0 :A2_8_0 :A2_9_0 :A2_10_0 :A2_11_0 :A2_11_1"/>
    <junction id=":A2_16_0" type="internal" x="200.94" y="395.11" incLanes=":A2_9_0 N1_A2_0" intLanes=":A2_0_0 :A2_1_0 :A2_4_0 :A2_4_1 :A2_6_0 :A2_11_0 :A2_11_1 :A2_13_0"/>
    <junction id=":A2_17_0" type="internal" x="196.44" y="399.11" incLanes=":A2_13_0 B2_A2_0 B2_A2_1" intLanes=":A2_1_0 :A2_2_0 :A2_3_0 :A2_4_0 :A2_4_1 :A2_8_0 :A2_9_0"/>
    <junction id=":B1_14_0" type="internal" x="399.06" y="204.89" incLanes=":B1_2_0 S2_B1_0" intLanes=":B1_4_0 :B1_4_1 :B1_6_0 :B1_7_0 :B1_8_0 :B1_11_0 :B1_11_1 :B1_13_0"/>
    <junction id=":B1_15_0" type="internal" x="403.56" y="200.89" incLanes=":B1_6_0 A1_B1_0 A1_B1_1" intLanes=":B1_1_0 :B1_2_0 :B1_8_0 :B1_9_0 :B1_10_0 :B1_11_0 :B1_11_1"/>
    <junction id=":B1_16_0" type="internal" x="400.94" y="195.11" incLanes=":B1_9_0 B2_B1_0" intLanes=":B1_0_0 :B1_1_0 :B1_4_0 :B1_4_1 :B1_6_0 :B1_11_0 :B1_11_1 :B1_13_0"/>
    <junction id=":B1_17_0" type="internal" x="396.44" y="199.11" incLanes=":B1_13_0 E1_B1_0 E1_B1_1" intLanes=":B1_1_0 :B1_2_0 :B1_3_0 :B1_4_0 :B1_4_1 :B1_8_0 :B1_9_0"/>
    <junction id=":B2_14_0" type="internal" x="399.06" y="404.89" incLanes=":B2_2_0 B1_B2_0" intLanes=":B2_4_0 :B2_4_1 :B2_6_0 :B2_7_0 :B2_8_0 :B2_11_0 :B2_11_1 :B2_13_0"/>
    <junction id=":B2_15_0" type="internal" x="403.56" y="400.89" incLanes=":B2_6_0 A2_B2_0 A2_B2_1" intLanes=":B2_1_0 :B2_2_0 :B2_8_0 :B2_9_0 :B2_10_0 :B2_11_0 :B2_11_1"/>
    <junction id=":B2_16_0" type="internal" x="400.94" y="395.11" incLanes=":B2_9_0 N2_B2_0" intLanes=":B2_0_0 :B2_1_0 :B2_4_0 :B2_4_1 :B2_6_0 :B2_11_0 :B2_11_1 :B2_13_0"/>
    <junction id=":B2_17_0" type="internal" x="396.44" y="399.11" incLanes=":B2_13_0 E2_B2_0 E2_B2_1" intLanes=":B2_1_0 :B2_2_0 :B2_3_0 :B2_4_0 :B2_4_1 :B2_8_0 :B2_9_0"/>

    <connection from="A1_A2" to="A2_B2" fromLane="0" toLane="0" via=":A2_7_0" tl="A2" linkIndex="7" dir="r" state="o"/>
    <connection from="A1_A2" to="A2_N1" fromLane="0" toLane="0" via=":A2_8_0" tl="A2" linkIndex="8" dir="s" state="o"/>
    <connection from="A1_A2" to="A2_W2" fromLane="0" toLane="1" via=":A2_9_0" tl="A2" linkIndex="9" dir="l" state="o"/>
    <connection from="A1_B1" to="B1_S2" fromLane="0" toLane="0" via=":B1_10_0" tl="B1" linkIndex="10" dir="r" state="O"/>
    <connection from="A1_B1" to="B1_E1" fromLane="0" toLane="0" via=":B1_11_0" tl="B1" linkIndex="11" dir="s" state="O"/>
    <connection from="A1_B1" to="B1_E1" fromLane="1" toLane="1" via=":B1_11_1" tl="B1" linkIndex="12" dir="s" state="O"/>
    <connection from="A1_B1" to="B1_B2" fromLane="1" toLane="0" via=":B1_13_0" tl="B1" linkIndex="13" dir="l" state="o"/>
    <connection from="A2_A1" to="A1_W1" fromLane="0" toLane="0" via=":A1_0_0" tl="A1" linkIndex="0" dir="r" state="o"/>
    <connection from="A2_A1" to="A1_S1" fromLane="0" toLane="0" via=":A1_1_0" tl="A1" linkIndex="1" dir="s" state="o"/>
    <connection from="A2_A1" to="A1_B1" fromLane="0" toLane="1" via=":A1_2_0" tl="A1" linkIndex="2" dir="l" state="o"/>
    <connection from="A2_B2" to="B2_B1" fromLane="0" toLane="0" via=":B2_10_0" tl="B2" linkIndex="10" dir="r" state="O"/>
    <connection from="A2_B2" to="B2_E2" fromLane="0" toLane="0" via=":B2_11_0" tl="B2" linkIndex="11" dir="s" state="O"/>
    <connection from="A2_B2" to="B2_E2" fromLane="1" toLane="1" via=":B2_11_1" tl="B2" linkIndex="12" dir="s" state="O"/>
    <connection from="A2_B2" to="B2_N2" fromLane="1" toLane="0" via=":B2_13_0" tl="B2" linkIndex="13" dir="l" state="o"/>
    <connection from="B1_A1" to="A1_A2" fromLane="0" toLane="0" via=":A1_3_0" tl="A1" linkIndex="3" dir="r" state="O"/>
    <connection from="B1_A1" to="A1_W1" fromLane="0" toLane="0" via=":A1_4_0" tl="A1" linkIndex="4" dir="s" state="O"/>
    <connection from="B1_A1" to="A1_W1" fromLane="1" toLane="1" via=":A1_4_1" tl="A1" linkIndex="5" dir="s" state="O"/>
    <connection from="B1_A1" to="A1_S1" fromLane="1" toLane="0" via=":A1_6_0" tl="A1" linkIndex="6" dir="l" state="o"/>
    <connection from="B1_B2" to="B2_E2" fromLane="0" toLane="0" via=":B2_7_0" tl="B2" linkIndex="7" dir="r" state="o"/>
    <connection from="B1_B2" to="B2_N2" fromLane="0" toLane="0" via=":B2_8_0" tl="B2" linkIndex="8" dir="s" state="o"/>
    <connection from="B1_B2" to="B2_A2" fromLane="0" toLane="1" via=":B2_9_0" tl="B2" linkIndex="9" dir="l" state="o"/>
    <connection from="B2_A2" to="A2_N1" fromLane="0" toLane="0" via=":A2_3_0" tl="A2" linkIndex="3" dir="r" state="O"/>
    <connection from="B2_A2" to="A2_W2" fromLane="0" toLane="0" via=":A2_4_0" tl="A2" linkIndex="4" dir="s" state="O"/>
    <connection from="B2_A2" to="A2_W2" fromLane="1" toLane="1" via=":A2_4_1" tl="A2" linkIndex="5" dir="s" state="O"/>
    <connection from="B2_A2" to="A2_A1" fromLane="1" toLane="0" via=":A2_6_0" tl="A2" linkIndex="6" dir="l" state="o"/>
    <connection from="B2_B1" to="B1_A1" fromLane="0" toLane="0" via=":B1_0_0" tl="B1" linkIndex="0" dir="r" state="o"/>
    <connection from="B2_B1" to="B1_S2" fromLane="0" toLane="0" via=":B1_1_0" tl="B1" linkIndex="1" dir="s" state="o"/>
    <connection from="B2_B1" to="B1_E1" fromLane="0" toLane="1" via=":B1_2_0" tl="B1" linkIndex="2" dir="l" state="o"/>
    <connection from="E1_B1" to="B1_B2" fromLane="0" toLane="0" via=":B1_3_0" tl="B1" linkIndex="3" dir="r" state="O"/>
    <connection from="E1_B1" to="B1_A1" fromLane="0" toLane="0" via=":B1_4_0" tl="B1" linkIndex="4" dir="s" state="O"/>
    <connection from="E1_B1" to="B1_A1" fromLane="1" toLane="1" via=":B1_4_1" tl="B1" linkIndex="5" dir="s" state="O"/>
    <connection from="E1_B1" to="B1_S2" fromLane="1" toLane="0" via=":B1_6_0" tl="B1" linkIndex="6" dir="l" state="o"/>
    <connection from="E2_B2" to="B2_N2" fromLane="0" toLane="0" via=":B2_3_0" tl="B2" linkIndex="3" dir="r" state="O"/>
    <connection from="E2_B2" to="B2_A2" fromLane="0" toLane="0" via=":B2_4_0" tl="B2" linkIndex="4" dir="s" state="O"/>
    <connection from="E2_B2" to="B2_A2" fromLane="1" toLane="1" via=":B2_4_1" tl="B2" linkIndex="5" dir="s" state="O"/>
    <connection from="E2_B2" to="B2_B1" fromLane="1" toLane="0" via=":B2_6_0" tl="B2" linkIndex="6" dir="l" state="o"/>
    <connection from="N1_A2" to="A2_W2" fromLane="0" toLane="0" via=":A2_0_0" tl="A2" linkIndex="0" dir="r" state="o"/>
    <connection from="N1_A2" to="A2_A1" fromLane="0" toLane="0" via=":A2_1_0" tl="A2" linkIndex="1" dir="s" state="o"/>
    <connection from="N1_A2" to="A2_B2" fromLane="0" toLane="1" via=":A2_2_0" tl="A2" linkIndex="2" dir="l" state="o"/>
    <connection from="N2_B2" to="B2_A2" fromLane="0" toLane="0" via=":B2_0_0" tl="B2" linkIndex="0" dir="r" state="o"/>
    <connection from="N2_B2" to="B2_B1" fromLane="0" toLane="0" via=":B2_1_0" tl="B2" linkIndex="1" dir="s" state="o"/>
    <connection from="N2_B2" to="B2_E2" fromLane="0" toLane="1" via=":B2_2_0" tl="B2" linkIndex="2" dir="l" state="o"/>
    <connection from="S1_A1" to="A1_B1" fromLane="0" toLane="0" via=":A1_7_0" tl="A1" linkIndex="7" dir="r" state="o"/>
    <connection from="S1_A1" to="A1_A2" fromLane="0" toLane="0" via=":A1_8_0" tl="A1" linkIndex="8" dir="s" state="o"/>
    <connection from="S1_A1" to="A1_W1" fromLane="0" toLane="1" via=":A1_9_0" tl="A1" linkIndex="9" dir="l" state="o"/>
    <connection from="S2_B1" to="B1_E1" fromLane="0" toLane="0" via=":B1_7_0" tl="B1" linkIndex="7" dir="r" state="o"/>
    <connection from="S2_B1" to="B1_B2" fromLane="0" toLane="0" via=":B1_8_0" tl="B1" linkIndex="8" dir="s" state="o"/>
    <connection from="S2_B1" to="B1_A1" fromLane="0" toLane="1" via=":B1_9_0" tl="B1" linkIndex="9" dir="l" state="o"/>
    <connection from="W1_A1" to="A1_S1" fromLane="0" toLane="0" via=":A1_10_0" tl="A1" linkIndex="10" dir="r" state="O"/>
    <connection from="W1_A1" to="A1_B1" fromLane="0" toLane="0" via=":A1_11_0" tl="A1" linkIndex="11" dir="s" state="O"/>
    <connection from="W1_A1" to="A1_B1" fromLane="1" toLane="1" via=":A1_11_1" tl="A1" linkIndex="12" dir="s" state="O"/>
    <connection from="W1_A1" to="A1_A2" fromLane="1" toLane="0" via=":A1_13_0" tl="A1" linkIndex="13" dir="l" state="o"/>
    <connection from="W2_A2" to="A2_A1" fromLane="0" toLane="0" via=":A2_10_0" tl="A2" linkIndex="10" dir="r" state="O"/>
    <connection from="W2_A2" to="A2_B2" fromLane="0" toLane="0" via=":A2_11_0" tl="A2" linkIndex="11" dir="s" state="O"/>
    <connection from="W2_A2" to="A2_B2" fromLane="1" toLane="1" via=":A2_11_1" tl="A2" linkIndex="12" dir="s" state="O"/>
    <connection from="W2_A2" to="A2_N1" fromLane="1" toLane="0" via=":A2_13_0" tl="A2" linkIndex="13" dir="l" state="o"/>

    <connection from=":A1_0" to="A1_W1" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":A1_1" to="A1_S1" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":A1_2" to="A1_B1" fromLane="0" toLane="1" via=":A1_14_0" dir="l" state="m"/>
    <connection from=":A1_14" to="A1_B1" fromLane="0" toLane="1" dir="l" state="M"/>
    <connection from=":A1_3" to="A1_A2" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":A1_4" to="A1_W1" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":A1_4" to="A1_W1" fromLane="1" toLane="1" dir="s" state="M"/>
    <connection from=":A1_6" to="A1_S1" fromLane="0" toLane="0" via=":A1_15_0" dir="l" state="m"/>
    <connection from=":A1_15" to="A1_S1" fromLane="0" toLane="0" dir="l" state="M"/>
    <connection from=":A1_7" to="A1_B1" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":A1_8" to="A1_A2" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":A1_9" to="A1_W1" fromLane="0" toLane="1" via=":A1_16_0" dir="l" state="m"/>
    <connection from=":A1_16" to="A1_W1" fromLane="0" toLane="1" dir="l" state="M"/>
    <connection from=":A1_10" to="A1_S1" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":A1_11" to="A1_B1" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":A1_11" to="A1_B1" fromLane="1" toLane="1" dir="s" state="M"/>
    <connection from=":A1_13" to="A1_A2" fromLane="0" toLane="0" via=":A1_17_0" dir="l" state="m"/>
    <connection from=":A1_17" to="A1_A2" fromLane="0" toLane="0" dir="l" state="M"/>
    <connection from=":A2_0" to="A2_W2" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":A2_1" to="A2_A1" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":A2_2" to="A2_B2" fromLane="0" toLane="1" via=":A2_14_0" dir="l" state="m"/>
    <connection from=":A2_14" to="A2_B2" fromLane="0" toLane="1" dir="l" state="M"/>
    <connection from=":A2_3" to="A2_N1" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":A2_4" to="A2_W2" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":A2_4" to="A2_W2" fromLane="1" toLane="1" dir="s" state="M"/>
    <connection from=":A2_6" to="A2_A1" fromLane="0" toLane="0" via=":A2_15_0" dir="l" state="m"/>
    <connection from=":A2_15" to="A2_A1" fromLane="0" toLane="0" dir="l" state="M"/>
    <connection from=":A2_7" to="A2_B2" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":A2_8" to="A2_N1" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":A2_9" to="A2_W2" fromLane="0" toLane="1" via=":A2_16_0" dir="l" state="m"/>
    <connection from=":A2_16" to="A2_W2" fromLane="0" toLane="1" dir="l" state="M"/>
    <connection from=":A2_10" to="A2_A1" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":A2_11" to="A2_B2" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":A2_11" to="A2_B2" fromLane="1" toLane="1" dir="s" state="M"/>
    <connection from=":A2_13" to="A2_N1" fromLane="0" toLane="0" via=":A2_17_0" dir="l" state="m"/>
    <connection from=":A2_17" to="A2_N1" fromLane="0" toLane="0" dir="l" state="M"/>
    <connection from=":B1_0" to="B1_A1" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":B1_1" to="B1_S2" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":B1_2" to="B1_E1" fromLane="0" toLane="1" via=":B1_14_0" dir="l" state="m"/>
    <connection from=":B1_14" to="B1_E1" fromLane="0" toLane="1" dir="l" state="M"/>
    <connection from=":B1_3" to="B1_B2" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":B1_4" to="B1_A1" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":B1_4" to="B1_A1" fromLane="1" toLane="1" dir="s" state="M"/>
    <connection from=":B1_6" to="B1_S2" fromLane="0" toLane="0" via=":B1_15_0" dir="l" state="m"/>
    <connection from=":B1_15" to="B1_S2" fromLane="0" toLane="0" dir="l" state="M"/>
    <connection from=":B1_7" to="B1_E1" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":B1_8" to="B1_B2" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":B1_9" to="B1_A1" fromLane="0" toLane="1" via=":B1_16_0" dir="l" state="m"/>
    <connection from=":B1_16" to="B1_A1" fromLane="0" toLane="1" dir="l" state="M"/>
    <connection from=":B1_10" to="B1_S2" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":B1_11" to="B1_E1" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":B1_11" to="B1_E1" fromLane="1" toLane="1" dir="s" state="M"/>
    <connection from=":B1_13" to="B1_B2" fromLane="0" toLane="0" via=":B1_17_0" dir="l" state="m"/>
    <connection from=":B1_17" to="B1_B2" fromLane="0" toLane="0" dir="l" state="M"/>
    <connection from=":B2_0" to="B2_A2" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":B2_1" to="B2_B1" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":B2_2" to="B2_E2" fromLane="0" toLane="1" via=":B2_14_0" dir="l" state="m"/>
    <connection from=":B2_14" to="B2_E2" fromLane="0" toLane="1" dir="l" state="M"/>
    <connection from=":B2_3" to="B2_N2" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":B2_4" to="B2_A2" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":B2_4" to="B2_A2" fromLane="1" toLane="1" dir="s" state="M"/>
    <connection from=":B2_6" to="B2_B1" fromLane="0" toLane="0" via=":B2_15_0" dir="l" state="m"/>
    <connection from=":B2_15" to="B2_B1" fromLane="0" toLane="0" dir="l" state="M"/>
    <connection from=":B2_7" to="B2_E2" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":B2_8" to="B2_N2" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":B2_9" to="B2_A2" fromLane="0" toLane="1" via=":B2_16_0" dir="l" state="m"/>
    <connection from=":B2_16" to="B2_A2" fromLane="0" toLane="1" dir="l" state="M"/>
    <connection from=":B2_10" to="B2_B1" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":B2_11" to="B2_E2" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":B2_11" to="B2_E2" fromLane="1" toLane="1" dir="s" state="M"/>
    <connection from=":B2_13" to="B2_N2" fromLane="0" toLane="0" via=":B2_17_0" dir="l" state="m"/>
    <connection from=":B2_17" to="B2_N2" fromLane="0" toLane="0" dir="l" state="M"/>

</net>
