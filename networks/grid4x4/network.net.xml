<?xml version="1.0" encoding="UTF-8"?>

<net version="1.20" junctionCornerDetail="5" limitTurnSpeed="5.50" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="http://sumo.dlr.de/xsd/net_file.xsd">

    <location netOffset="200.00,200.00" convBoundary="0.00,0.00,1000.00,1000.00" origBoundary="-200.00,-200.00,800.00,800.00" projParameter="!"/>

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
    <edge id=":A3_0" function="internal">
        <lane id=":A3_0_0" index="0" speed="6.51" length="9.03" shape="198.40,610.40 198.05,607.95 197.00,606.20 195.25,605.15 192.80,604.80"/>
    </edge>
    <edge id=":A3_1" function="internal">
        <lane id=":A3_1_0" index="0" speed="13.89" length="20.80" shape="198.40,610.40 198.40,589.60"/>
    </edge>
    <edge id=":A3_2" function="internal">
        <lane id=":A3_2_0" index="0" speed="8.67" length="5.56" shape="198.40,610.40 198.95,605.15 199.06,604.89"/>
    </edge>
    <edge id=":A3_14" function="internal">
        <lane id=":A3_14_0" index="0" speed="8.67" length="11.29" shape="199.06,604.89 200.60,601.40 203.35,599.15 207.20,598.40"/>
    </edge>
    <edge id=":A3_3" function="internal">
        <lane id=":A3_3_0" index="0" speed="6.51" length="9.03" shape="207.20,604.80 204.75,605.15 203.00,606.20 201.95,607.95 201.60,610.40"/>
    </edge>
    <edge id=":A3_4" function="internal">
        <lane id=":A3_4_0" index="0" speed="13.89" length="14.40" shape="207.20,604.80 192.80,604.80"/>
        <lane id=":A3_4_1" index="1" speed="13.89" length="14.40" shape="207.20,601.60 192.80,601.60"/>
    </edge>
    <edge id=":A3_6" function="internal">
        <lane id=":A3_6_0" index="0" speed="8.67" length="3.71" shape="207.20,601.60 203.56,600.89"/>
    </edge>
    <edge id=":A3_15" function="internal">
        <lane id=":A3_15_0" index="0" speed="8.67" length="13.14" shape="203.56,600.89 203.35,600.85 200.60,598.60 198.95,594.85 198.40,589.60"/>
    </edge>
    <edge id=":A3_7" function="internal">
        <lane id=":A3_7_0" index="0" speed="6.51" length="9.03" shape="201.60,589.60 201.95,592.05 203.00,593.80 204.75,594.85 207.20,595.20"/>
    </edge>
    <edge id=":A3_8" function="internal">
        <lane id=":A3_8_0" index="0" speed="13.89" length="20.80" shape="201.60,589.60 201.60,610.40"/>
    </edge>
    <edge id=":A3_9" function="internal">
        <lane id=":A3_9_0" index="0" speed="8.67" length="5.56" shape="201.60,589.60 201.05,594.85 200.94,595.11"/>
    </edge>
    <edge id=":A3_16" function="internal">
        <lane id=":A3_16_0" index="0" speed="8.67" length="11.29" shape="200.94,595.11 199.40,598.60 196.65,600.85 192.80,601.60"/>
    </edge>
    <edge id=":A3_10" function="internal">
        <lane id=":A3_10_0" index="0" speed="6.51" length="9.03" shape="192.80,595.20 195.25,594.85 197.00,593.80 198.05,592.05 198.40,589.60"/>
    </edge>
    <edge id=":A3_11" function="internal">
        <lane id=":A3_11_0" index="0" speed="13.89" length="14.40" shape="192.80,595.20 207.20,595.20"/>
        <lane id=":A3_11_1" index="1" speed="13.89" length="14.40" shape="192.80,598.40 207.20,598.40"/>
    </edge>
    <edge id=":A3_13" function="internal">
        <lane id=":A3_13_0" index="0" speed="8.67" length="3.71" shape="192.80,598.40 196.44,599.11"/>
    </edge>
    <edge id=":A3_17" function="internal">
        <lane id=":A3_17_0" index="0" speed="8.67" length="13.14" shape="196.44,599.11 196.65,599.15 199.40,601.40 201.05,605.15 201.60,610.40"/>
    </edge>
    <edge id=":A4_0" function="internal">
        <lane id=":A4_0_0" index="0" speed="6.51" length="9.03" shape="198.40,810.40 198.05,807.95 197.00,806.20 195.25,805.15 192.80,804.80"/>
    </edge>
    <edge id=":A4_1" function="internal">
        <lane id=":A4_1_0" index="0" speed="13.89" length="20.80" shape="198.40,810.40 198.40,789.60"/>
    </edge>
    <edge id=":A4_2" function="internal">
        <lane id=":A4_2_0" index="0" speed="8.67" length="5.56" shape="198.40,810.40 198.95,805.15 199.06,804.89"/>
    </edge>
    <edge id=":A4_14" function="internal">
        <lane id=":A4_14_0" index="0" speed="8.67" length="11.29" shape="199.06,804.89 200.60,801.40 203.35,799.15 207.20,798.40"/>
    </edge>
    <edge id=":A4_3" function="internal">
        <lane id=":A4_3_0" index="0" speed="6.51" length="9.03" shape="207.20,804.80 204.75,805.15 203.00,806.20 201.95,807.95 201.60,810.40"/>
    </edge>
    <edge id=":A4_4" function="internal">
        <lane id=":A4_4_0" index="0" speed="13.89" length="14.40" shape="207.20,804.80 192.80,804.80"/>
        <lane id=":A4_4_1" index="1" speed="13.89" length="14.40" shape="207.20,801.60 192.80,801.60"/>
    </edge>
    <edge id=":A4_6" function="internal">
        <lane id=":A4_6_0" index="0" speed="8.67" length="3.71" shape="207.20,801.60 203.56,800.89"/>
    </edge>
    <edge id=":A4_15" function="internal">
        <lane id=":A4_15_0" index="0" speed="8.67" length="13.14" shape="203.56,800.89 203.35,800.85 200.60,798.60 198.95,794.85 198.40,789.60"/>
    </edge>
    <edge id=":A4_7" function="internal">
        <lane id=":A4_7_0" index="0" speed="6.51" length="9.03" shape="201.60,789.60 201.95,792.05 203.00,793.80 204.75,794.85 207.20,795.20"/>
    </edge>
    <edge id=":A4_8" function="internal">
        <lane id=":A4_8_0" index="0" speed="13.89" length="20.80" shape="201.60,789.60 201.60,810.40"/>
    </edge>
    <edge id=":A4_9" function="internal">
        <lane id=":A4_9_0" index="0" speed="8.67" length="5.56" shape="201.60,789.60 201.05,794.85 200.94,795.11"/>
    </edge>
    <edge id=":A4_16" function="internal">
        <lane id=":A4_16_0" index="0" speed="8.67" length="11.29" shape="200.94,795.11 199.40,798.60 196.65,800.85 192.80,801.60"/>
    </edge>
    <edge id=":A4_10" function="internal">
        <lane id=":A4_10_0" index="0" speed="6.51" length="9.03" shape="192.80,795.20 195.25,794.85 197.00,793.80 198.05,792.05 198.40,789.60"/>
    </edge>
    <edge id=":A4_11" function="internal">
        <lane id=":A4_11_0" index="0" speed="13.89" length="14.40" shape="192.80,795.20 207.20,795.20"/>
        <lane id=":A4_11_1" index="1" speed="13.89" length="14.40" shape="192.80,798.40 207.20,798.40"/>
    </edge>
    <edge id=":A4_13" function="internal">
        <lane id=":A4_13_0" index="0" speed="8.67" length="3.71" shape="192.80,798.40 196.44,799.11"/>
    </edge>
    <edge id=":A4_17" function="internal">
        <lane id=":A4_17_0" index="0" speed="8.67" length="13.14" shape="196.44,799.11 196.65,799.15 199.40,801.40 201.05,805.15 201.60,810.40"/>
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
    <edge id=":B3_0" function="internal">
        <lane id=":B3_0_0" index="0" speed="6.51" length="9.03" shape="398.40,610.40 398.05,607.95 397.00,606.20 395.25,605.15 392.80,604.80"/>
    </edge>
    <edge id=":B3_1" function="internal">
        <lane id=":B3_1_0" index="0" speed="13.89" length="20.80" shape="398.40,610.40 398.40,589.60"/>
    </edge>
    <edge id=":B3_2" function="internal">
        <lane id=":B3_2_0" index="0" speed="8.67" length="5.56" shape="398.40,610.40 398.95,605.15 399.06,604.89"/>
    </edge>
    <edge id=":B3_14" function="internal">
        <lane id=":B3_14_0" index="0" speed="8.67" length="11.29" shape="399.06,604.89 400.60,601.40 403.35,599.15 407.20,598.40"/>
    </edge>
    <edge id=":B3_3" function="internal">
        <lane id=":B3_3_0" index="0" speed="6.51" length="9.03" shape="407.20,604.80 404.75,605.15 403.00,606.20 401.95,607.95 401.60,610.40"/>
    </edge>
    <edge id=":B3_4" function="internal">
        <lane id=":B3_4_0" index="0" speed="13.89" length="14.40" shape="407.20,604.80 392.80,604.80"/>
        <lane id=":B3_4_1" index="1" speed="13.89" length="14.40" shape="407.20,601.60 392.80,601.60"/>
    </edge>
    <edge id=":B3_6" function="internal">
        <lane id=":B3_6_0" index="0" speed="8.67" length="3.71" shape="407.20,601.60 403.56,600.89"/>
    </edge>
    <edge id=":B3_15" function="internal">
        <lane id=":B3_15_0" index="0" speed="8.67" length="13.14" shape="403.56,600.89 403.35,600.85 400.60,598.60 398.95,594.85 398.40,589.60"/>
    </edge>
    <edge id=":B3_7" function="internal">
        <lane id=":B3_7_0" index="0" speed="6.51" length="9.03" shape="401.60,589.60 401.95,592.05 403.00,593.80 404.75,594.85 407.20,595.20"/>
    </edge>
    <edge id=":B3_8" function="internal">
        <lane id=":B3_8_0" index="0" speed="13.89" length="20.80" shape="401.60,589.60 401.60,610.40"/>
    </edge>
    <edge id=":B3_9" function="internal">
        <lane id=":B3_9_0" index="0" speed="8.67" length="5.56" shape="401.60,589.60 401.05,594.85 400.94,595.11"/>
    </edge>
    <edge id=":B3_16" function="internal">
        <lane id=":B3_16_0" index="0" speed="8.67" length="11.29" shape="400.94,595.11 399.40,598.60 396.65,600.85 392.80,601.60"/>
    </edge>
    <edge id=":B3_10" function="internal">
        <lane id=":B3_10_0" index="0" speed="6.51" length="9.03" shape="392.80,595.20 395.25,594.85 397.00,593.80 398.05,592.05 398.40,589.60"/>
    </edge>
    <edge id=":B3_11" function="internal">
        <lane id=":B3_11_0" index="0" speed="13.89" length="14.40" shape="392.80,595.20 407.20,595.20"/>
        <lane id=":B3_11_1" index="1" speed="13.89" length="14.40" shape="392.80,598.40 407.20,598.40"/>
    </edge>
    <edge id=":B3_13" function="internal">
        <lane id=":B3_13_0" index="0" speed="8.67" length="3.71" shape="392.80,598.40 396.44,599.11"/>
    </edge>
    <edge id=":B3_17" function="internal">
        <lane id=":B3_17_0" index="0" speed="8.67" length="13.14" shape="396.44,599.11 396.65,599.15 399.40,601.40 401.05,605.15 401.60,610.40"/>
    </edge>
    <edge id=":B4_0" function="internal">
        <lane id=":B4_0_0" index="0" speed="6.51" length="9.03" shape="398.40,810.40 398.05,807.95 397.00,806.20 395.25,805.15 392.80,804.80"/>
    </edge>
    <edge id=":B4_1" function="internal">
        <lane id=":B4_1_0" index="0" speed="13.89" length="20.80" shape="398.40,810.40 398.40,789.60"/>
    </edge>
    <edge id=":B4_2" function="internal">
        <lane id=":B4_2_0" index="0" speed="8.67" length="5.56" shape="398.40,810.40 398.95,805.15 399.06,804.89"/>
    </edge>
    <edge id=":B4_14" function="internal">
        <lane id=":B4_14_0" index="0" speed="8.67" length="11.29" shape="399.06,804.89 400.60,801.40 403.35,799.15 407.20,798.40"/>
    </edge>
    <edge id=":B4_3" function="internal">
        <lane id=":B4_3_0" index="0" speed="6.51" length="9.03" shape="407.20,804.80 404.75,805.15 403.00,806.20 401.95,807.95 401.60,810.40"/>
    </edge>
    <edge id=":B4_4" function="internal">
        <lane id=":B4_4_0" index="0" speed="13.89" length="14.40" shape="407.20,804.80 392.80,804.80"/>
        <lane id=":B4_4_1" index="1" speed="13.89" length="14.40" shape="407.20,801.60 392.80,801.60"/>
    </edge>
    <edge id=":B4_6" function="internal">
        <lane id=":B4_6_0" index="0" speed="8.67" length="3.71" shape="407.20,801.60 403.56,800.89"/>
    </edge>
    <edge id=":B4_15" function="internal">
        <lane id=":B4_15_0" index="0" speed="8.67" length="13.14" shape="403.56,800.89 403.35,800.85 400.60,798.60 398.95,794.85 398.40,789.60"/>
    </edge>
    <edge id=":B4_7" function="internal">
        <lane id=":B4_7_0" index="0" speed="6.51" length="9.03" shape="401.60,789.60 401.95,792.05 403.00,793.80 404.75,794.85 407.20,795.20"/>
    </edge>
    <edge id=":B4_8" function="internal">
        <lane id=":B4_8_0" index="0" speed="13.89" length="20.80" shape="401.60,789.60 401.60,810.40"/>
    </edge>
    <edge id=":B4_9" function="internal">
        <lane id=":B4_9_0" index="0" speed="8.67" length="5.56" shape="401.60,789.60 401.05,794.85 400.94,795.11"/>
    </edge>
    <edge id=":B4_16" function="internal">
        <lane id=":B4_16_0" index="0" speed="8.67" length="11.29" shape="400.94,795.11 399.40,798.60 396.65,800.85 392.80,801.60"/>
    </edge>
    <edge id=":B4_10" function="internal">
        <lane id=":B4_10_0" index="0" speed="6.51" length="9.03" shape="392.80,795.20 395.25,794.85 397.00,793.80 398.05,792.05 398.40,789.60"/>
    </edge>
    <edge id=":B4_11" function="internal">
        <lane id=":B4_11_0" index="0" speed="13.89" length="14.40" shape="392.80,795.20 407.20,795.20"/>
        <lane id=":B4_11_1" index="1" speed="13.89" length="14.40" shape="392.80,798.40 407.20,798.40"/>
    </edge>
    <edge id=":B4_13" function="internal">
        <lane id=":B4_13_0" index="0" speed="8.67" length="3.71" shape="392.80,798.40 396.44,799.11"/>
    </edge>
    <edge id=":B4_17" function="internal">
        <lane id=":B4_17_0" index="0" speed="8.67" length="13.14" shape="396.44,799.11 396.65,799.15 399.40,801.40 401.05,805.15 401.60,810.40"/>
    </edge>
    <edge id=":C1_0" function="internal">
        <lane id=":C1_0_0" index="0" speed="6.51" length="9.03" shape="598.40,210.40 598.05,207.95 597.00,206.20 595.25,205.15 592.80,204.80"/>
    </edge>
    <edge id=":C1_1" function="internal">
        <lane id=":C1_1_0" index="0" speed="13.89" length="20.80" shape="598.40,210.40 598.40,189.60"/>
    </edge>
    <edge id=":C1_2" function="internal">
        <lane id=":C1_2_0" index="0" speed="8.67" length="5.56" shape="598.40,210.40 598.95,205.15 599.06,204.89"/>
    </edge>
    <edge id=":C1_14" function="internal">
        <lane id=":C1_14_0" index="0" speed="8.67" length="11.29" shape="599.06,204.89 600.60,201.40 603.35,199.15 607.20,198.40"/>
    </edge>
    <edge id=":C1_3" function="internal">
        <lane id=":C1_3_0" index="0" speed="6.51" length="9.03" shape="607.20,204.80 604.75,205.15 603.00,206.20 601.95,207.95 601.60,210.40"/>
    </edge>
    <edge id=":C1_4" function="internal">
        <lane id=":C1_4_0" index="0" speed="13.89" length="14.40" shape="607.20,204.80 592.80,204.80"/>
        <lane id=":C1_4_1" index="1" speed="13.89" length="14.40" shape="607.20,201.60 592.80,201.60"/>
    </edge>
    <edge id=":C1_6" function="internal">
        <lane id=":C1_6_0" index="0" speed="8.67" length="3.71" shape="607.20,201.60 603.56,200.89"/>
    </edge>
    <edge id=":C1_15" function="internal">
        <lane id=":C1_15_0" index="0" speed="8.67" length="13.14" shape="603.56,200.89 603.35,200.85 600.60,198.60 598.95,194.85 598.40,189.60"/>
    </edge>
    <edge id=":C1_7" function="internal">
        <lane id=":C1_7_0" index="0" speed="6.51" length="9.03" shape="601.60,189.60 601.95,192.05 603.00,193.80 604.75,194.85 607.20,195.20"/>
    </edge>
    <edge id=":C1_8" function="internal">
        <lane id=":C1_8_0" index="0" speed="13.89" length="20.80" shape="601.60,189.60 601.60,210.40"/>
    </edge>
    <edge id=":C1_9" function="internal">
        <lane id=":C1_9_0" index="0" speed="8.67" length="5.56" shape="601.60,189.60 601.05,194.85 600.94,195.11"/>
    </edge>
    <edge id=":C1_16" function="internal">
        <lane id=":C1_16_0" index="0" speed="8.67" length="11.29" shape="600.94,195.11 599.40,198.60 596.65,200.85 592.80,201.60"/>
    </edge>
    <edge id=":C1_10" function="internal">
        <lane id=":C1_10_0" index="0" speed="6.51" length="9.03" shape="592.80,195.20 595.25,194.85 597.00,193.80 598.05,192.05 598.40,189.60"/>
    </edge>
    <edge id=":C1_11" function="internal">
        <lane id=":C1_11_0" index="0" speed="13.89" length="14.40" shape="592.80,195.20 607.20,195.20"/>
        <lane id=":C1_11_1" index="1" speed="13.89" length="14.40" shape="592.80,198.40 607.20,198.40"/>
    </edge>
    <edge id=":C1_13" function="internal">
        <lane id=":C1_13_0" index="0" speed="8.67" length="3.71" shape="592.80,198.40 596.44,199.11"/>
    </edge>
    <edge id=":C1_17" function="internal">
        <lane id=":C1_17_0" index="0" speed="8.67" length="13.14" shape="596.44,199.11 596.65,199.15 599.40,201.40 601.05,205.15 601.60,210.40"/>
    </edge>
    <edge id=":C2_0" function="internal">
        <lane id=":C2_0_0" index="0" speed="6.51" length="9.03" shape="598.40,410.40 598.05,407.95 597.00,406.20 595.25,405.15 592.80,404.80"/>
    </edge>
    <edge id=":C2_1" function="internal">
        <lane id=":C2_1_0" index="0" speed="13.89" length="20.80" shape="598.40,410.40 598.40,389.60"/>
    </edge>
    <edge id=":C2_2" function="internal">
        <lane id=":C2_2_0" index="0" speed="8.67" length="5.56" shape="598.40,410.40 598.95,405.15 599.06,404.89"/>
    </edge>
    <edge id=":C2_14" function="internal">
        <lane id=":C2_14_0" index="0" speed="8.67" length="11.29" shape="599.06,404.89 600.60,401.40 603.35,399.15 607.20,398.40"/>
    </edge>
    <edge id=":C2_3" function="internal">
        <lane id=":C2_3_0" index="0" speed="6.51" length="9.03" shape="607.20,404.80 604.75,405.15 603.00,406.20 601.95,407.95 601.60,410.40"/>
    </edge>
    <edge id=":C2_4" function="internal">
        <lane id=":C2_4_0" index="0" speed="13.89" length="14.40" shape="607.20,404.80 592.80,404.80"/>
        <lane id=":C2_4_1" index="1" speed="13.89" length="14.40" shape="607.20,401.60 592.80,401.60"/>
    </edge>
    <edge id=":C2_6" function="internal">
        <lane id=":C2_6_0" index="0" speed="8.67" length="3.71" shape="607.20,401.60 603.56,400.89"/>
    </edge>
    <edge id=":C2_15" function="internal">
        <lane id=":C2_15_0" index="0" speed="8.67" length="13.14" shape="603.56,400.89 603.35,400.85 600.60,398.60 598.95,394.85 598.40,389.60"/>
    </edge>
    <edge id=":C2_7" function="internal">
        <lane id=":C2_7_0" index="0" speed="6.51" length="9.03" shape="601.60,389.60 601.95,392.05 603.00,393.80 604.75,394.85 607.20,395.20"/>
    </edge>
    <edge id=":C2_8" function="internal">
        <lane id=":C2_8_0" index="0" speed="13.89" length="20.80" shape="601.60,389.60 601.60,410.40"/>
    </edge>
    <edge id=":C2_9" function="internal">
        <lane id=":C2_9_0" index="0" speed="8.67" length="5.56" shape="601.60,389.60 601.05,394.85 600.94,395.11"/>
    </edge>
    <edge id=":C2_16" function="internal">
        <lane id=":C2_16_0" index="0" speed="8.67" length="11.29" shape="600.94,395.11 599.40,398.60 596.65,400.85 592.80,401.60"/>
    </edge>
    <edge id=":C2_10" function="internal">
        <lane id=":C2_10_0" index="0" speed="6.51" length="9.03" shape="592.80,395.20 595.25,394.85 597.00,393.80 598.05,392.05 598.40,389.60"/>
    </edge>
    <edge id=":C2_11" function="internal">
        <lane id=":C2_11_0" index="0" speed="13.89" length="14.40" shape="592.80,395.20 607.20,395.20"/>
        <lane id=":C2_11_1" index="1" speed="13.89" length="14.40" shape="592.80,398.40 607.20,398.40"/>
    </edge>
    <edge id=":C2_13" function="internal">
        <lane id=":C2_13_0" index="0" speed="8.67" length="3.71" shape="592.80,398.40 596.44,399.11"/>
    </edge>
    <edge id=":C2_17" function="internal">
        <lane id=":C2_17_0" index="0" speed="8.67" length="13.14" shape="596.44,399.11 596.65,399.15 599.40,401.40 601.05,405.15 601.60,410.40"/>
    </edge>
    <edge id=":C3_0" function="internal">
        <lane id=":C3_0_0" index="0" speed="6.51" length="9.03" shape="598.40,610.40 598.05,607.95 597.00,606.20 595.25,605.15 592.80,604.80"/>
    </edge>
    <edge id=":C3_1" function="internal">
        <lane id=":C3_1_0" index="0" speed="13.89" length="20.80" shape="598.40,610.40 598.40,589.60"/>
    </edge>
    <edge id=":C3_2" function="internal">
        <lane id=":C3_2_0" index="0" speed="8.67" length="5.56" shape="598.40,610.40 598.95,605.15 599.06,604.89"/>
    </edge>
    <edge id=":C3_14" function="internal">
        <lane id=":C3_14_0" index="0" speed="8.67" length="11.29" shape="599.06,604.89 600.60,601.40 603.35,599.15 607.20,598.40"/>
    </edge>
    <edge id=":C3_3" function="internal">
        <lane id=":C3_3_0" index="0" speed="6.51" length="9.03" shape="607.20,604.80 604.75,605.15 603.00,606.20 601.95,607.95 601.60,610.40"/>
    </edge>
    <edge id=":C3_4" function="internal">
        <lane id=":C3_4_0" index="0" speed="13.89" length="14.40" shape="607.20,604.80 592.80,604.80"/>
        <lane id=":C3_4_1" index="1" speed="13.89" length="14.40" shape="607.20,601.60 592.80,601.60"/>
    </edge>
    <edge id=":C3_6" function="internal">
        <lane id=":C3_6_0" index="0" speed="8.67" length="3.71" shape="607.20,601.60 603.56,600.89"/>
    </edge>
    <edge id=":C3_15" function="internal">
        <lane id=":C3_15_0" index="0" speed="8.67" length="13.14" shape="603.56,600.89 603.35,600.85 600.60,598.60 598.95,594.85 598.40,589.60"/>
    </edge>
    <edge id=":C3_7" function="internal">
        <lane id=":C3_7_0" index="0" speed="6.51" length="9.03" shape="601.60,589.60 601.95,592.05 603.00,593.80 604.75,594.85 607.20,595.20"/>
    </edge>
    <edge id=":C3_8" function="internal">
        <lane id=":C3_8_0" index="0" speed="13.89" length="20.80" shape="601.60,589.60 601.60,610.40"/>
    </edge>
    <edge id=":C3_9" function="internal">
        <lane id=":C3_9_0" index="0" speed="8.67" length="5.56" shape="601.60,589.60 601.05,594.85 600.94,595.11"/>
    </edge>
    <edge id=":C3_16" function="internal">
        <lane id=":C3_16_0" index="0" speed="8.67" length="11.29" shape="600.94,595.11 599.40,598.60 596.65,600.85 592.80,601.60"/>
    </edge>
    <edge id=":C3_10" function="internal">
        <lane id=":C3_10_0" index="0" speed="6.51" length="9.03" shape="592.80,595.20 595.25,594.85 597.00,593.80 598.05,592.05 598.40,589.60"/>
    </edge>
    <edge id=":C3_11" function="internal">
        <lane id=":C3_11_0" index="0" speed="13.89" length="14.40" shape="592.80,595.20 607.20,595.20"/>
        <lane id=":C3_11_1" index="1" speed="13.89" length="14.40" shape="592.80,598.40 607.20,598.40"/>
    </edge>
    <edge id=":C3_13" function="internal">
        <lane id=":C3_13_0" index="0" speed="8.67" length="3.71" shape="592.80,598.40 596.44,599.11"/>
    </edge>
    <edge id=":C3_17" function="internal">
        <lane id=":C3_17_0" index="0" speed="8.67" length="13.14" shape="596.44,599.11 596.65,599.15 599.40,601.40 601.05,605.15 601.60,610.40"/>
    </edge>
    <edge id=":C4_0" function="internal">
        <lane id=":C4_0_0" index="0" speed="6.51" length="9.03" shape="598.40,810.40 598.05,807.95 597.00,806.20 595.25,805.15 592.80,804.80"/>
    </edge>
    <edge id=":C4_1" function="internal">
        <lane id=":C4_1_0" index="0" speed="13.89" length="20.80" shape="598.40,810.40 598.40,789.60"/>
    </edge>
    <edge id=":C4_2" function="internal">
        <lane id=":C4_2_0" index="0" speed="8.67" length="5.56" shape="598.40,810.40 598.95,805.15 599.06,804.89"/>
    </edge>
    <edge id=":C4_14" function="internal">
        <lane id=":C4_14_0" index="0" speed="8.67" length="11.29" shape="599.06,804.89 600.60,801.40 603.35,799.15 607.20,798.40"/>
    </edge>
    <edge id=":C4_3" function="internal">
        <lane id=":C4_3_0" index="0" speed="6.51" length="9.03" shape="607.20,804.80 604.75,805.15 603.00,806.20 601.95,807.95 601.60,810.40"/>
    </edge>
    <edge id=":C4_4" function="internal">
        <lane id=":C4_4_0" index="0" speed="13.89" length="14.40" shape="607.20,804.80 592.80,804.80"/>
        <lane id=":C4_4_1" index="1" speed="13.89" length="14.40" shape="607.20,801.60 592.80,801.60"/>
    </edge>
    <edge id=":C4_6" function="internal">
        <lane id=":C4_6_0" index="0" speed="8.67" length="3.71" shape="607.20,801.60 603.56,800.89"/>
    </edge>
    <edge id=":C4_15" function="internal">
        <lane id=":C4_15_0" index="0" speed="8.67" length="13.14" shape="603.56,800.89 603.35,800.85 600.60,798.60 598.95,794.85 598.40,789.60"/>
    </edge>
    <edge id=":C4_7" function="internal">
        <lane id=":C4_7_0" index="0" speed="6.51" length="9.03" shape="601.60,789.60 601.95,792.05 603.00,793.80 604.75,794.85 607.20,795.20"/>
    </edge>
    <edge id=":C4_8" function="internal">
        <lane id=":C4_8_0" index="0" speed="13.89" length="20.80" shape="601.60,789.60 601.60,810.40"/>
    </edge>
    <edge id=":C4_9" function="internal">
        <lane id=":C4_9_0" index="0" speed="8.67" length="5.56" shape="601.60,789.60 601.05,794.85 600.94,795.11"/>
    </edge>
    <edge id=":C4_16" function="internal">
        <lane id=":C4_16_0" index="0" speed="8.67" length="11.29" shape="600.94,795.11 599.40,798.60 596.65,800.85 592.80,801.60"/>
    </edge>
    <edge id=":C4_10" function="internal">
        <lane id=":C4_10_0" index="0" speed="6.51" length="9.03" shape="592.80,795.20 595.25,794.85 597.00,793.80 598.05,792.05 598.40,789.60"/>
    </edge>
    <edge id=":C4_11" function="internal">
        <lane id=":C4_11_0" index="0" speed="13.89" length="14.40" shape="592.80,795.20 607.20,795.20"/>
        <lane id=":C4_11_1" index="1" speed="13.89" length="14.40" shape="592.80,798.40 607.20,798.40"/>
    </edge>
    <edge id=":C4_13" function="internal">
        <lane id=":C4_13_0" index="0" speed="8.67" length="3.71" shape="592.80,798.40 596.44,799.11"/>
    </edge>
    <edge id=":C4_17" function="internal">
        <lane id=":C4_17_0" index="0" speed="8.67" length="13.14" shape="596.44,799.11 596.65,799.15 599.40,801.40 601.05,805.15 601.60,810.40"/>
    </edge>
    <edge id=":D1_0" function="internal">
        <lane id=":D1_0_0" index="0" speed="6.51" length="9.03" shape="798.40,210.40 798.05,207.95 797.00,206.20 795.25,205.15 792.80,204.80"/>
    </edge>
    <edge id=":D1_1" function="internal">
        <lane id=":D1_1_0" index="0" speed="13.89" length="20.80" shape="798.40,210.40 798.40,189.60"/>
    </edge>
    <edge id=":D1_2" function="internal">
        <lane id=":D1_2_0" index="0" speed="8.67" length="5.56" shape="798.40,210.40 798.95,205.15 799.06,204.89"/>
    </edge>
    <edge id=":D1_14" function="internal">
        <lane id=":D1_14_0" index="0" speed="8.67" length="11.29" shape="799.06,204.89 800.60,201.40 803.35,199.15 807.20,198.40"/>
    </edge>
    <edge id=":D1_3" function="internal">
        <lane id=":D1_3_0" index="0" speed="6.51" length="9.03" shape="807.20,204.80 804.75,205.15 803.00,206.20 801.95,207.95 801.60,210.40"/>
    </edge>
    <edge id=":D1_4" function="internal">
        <lane id=":D1_4_0" index="0" speed="13.89" length="14.40" shape="807.20,204.80 792.80,204.80"/>
        <lane id=":D1_4_1" index="1" speed="13.89" length="14.40" shape="807.20,201.60 792.80,201.60"/>
    </edge>
    <edge id=":D1_6" function="internal">
        <lane id=":D1_6_0" index="0" speed="8.67" length="3.71" shape="807.20,201.60 803.56,200.89"/>
    </edge>
    <edge id=":D1_15" function="internal">
        <lane id=":D1_15_0" index="0" speed="8.67" length="13.14" shape="803.56,200.89 803.35,200.85 800.60,198.60 798.95,194.85 798.40,189.60"/>
    </edge>
    <edge id=":D1_7" function="internal">
        <lane id=":D1_7_0" index="0" speed="6.51" length="9.03" shape="801.60,189.60 801.95,192.05 803.00,193.80 804.75,194.85 807.20,195.20"/>
    </edge>
    <edge id=":D1_8" function="internal">
        <lane id=":D1_8_0" index="0" speed="13.89" length="20.80" shape="801.60,189.60 801.60,210.40"/>
    </edge>
    <edge id=":D1_9" function="internal">
        <lane id=":D1_9_0" index="0" speed="8.67" length="5.56" shape="801.60,189.60 801.05,194.85 800.94,195.11"/>
    </edge>
    <edge id=":D1_16" function="internal">
        <lane id=":D1_16_0" index="0" speed="8.67" length="11.29" shape="800.94,195.11 799.40,198.60 796.65,200.85 792.80,201.60"/>
    </edge>
    <edge id=":D1_10" function="internal">
        <lane id=":D1_10_0" index="0" speed="6.51" length="9.03" shape="792.80,195.20 795.25,194.85 797.00,193.80 798.05,192.05 798.40,189.60"/>
    </edge>
    <edge id=":D1_11" function="internal">
        <lane id=":D1_11_0" index="0" speed="13.89" length="14.40" shape="792.80,195.20 807.20,195.20"/>
        <lane id=":D1_11_1" index="1" speed="13.89" length="14.40" shape="792.80,198.40 807.20,198.40"/>
    </edge>
    <edge id=":D1_13" function="internal">
        <lane id=":D1_13_0" index="0" speed="8.67" length="3.71" shape="792.80,198.40 796.44,199.11"/>
    </edge>
    <edge id=":D1_17" function="internal">
        <lane id=":D1_17_0" index="0" speed="8.67" length="13.14" shape="796.44,199.11 796.65,199.15 799.40,201.40 801.05,205.15 801.60,210.40"/>
    </edge>
    <edge id=":D2_0" function="internal">
        <lane id=":D2_0_0" index="0" speed="6.51" length="9.03" shape="798.40,410.40 798.05,407.95 797.00,406.20 795.25,405.15 792.80,404.80"/>
    </edge>
    <edge id=":D2_1" function="internal">
        <lane id=":D2_1_0" index="0" speed="13.89" length="20.80" shape="798.40,410.40 798.40,389.60"/>
    </edge>
    <edge id=":D2_2" function="internal">
        <lane id=":D2_2_0" index="0" speed="8.67" length="5.56" shape="798.40,410.40 798.95,405.15 799.06,404.89"/>
    </edge>
    <edge id=":D2_14" function="internal">
        <lane id=":D2_14_0" index="0" speed="8.67" length="11.29" shape="799.06,404.89 800.60,401.40 803.35,399.15 807.20,398.40"/>
    </edge>
    <edge id=":D2_3" function="internal">
        <lane id=":D2_3_0" index="0" speed="6.51" length="9.03" shape="807.20,404.80 804.75,405.15 803.00,406.20 801.95,407.95 801.60,410.40"/>
    </edge>
    <edge id=":D2_4" function="internal">
        <lane id=":D2_4_0" index="0" speed="13.89" length="14.40" shape="807.20,404.80 792.80,404.80"/>
        <lane id=":D2_4_1" index="1" speed="13.89" length="14.40" shape="807.20,401.60 792.80,401.60"/>
    </edge>
    <edge id=":D2_6" function="internal">
        <lane id=":D2_6_0" index="0" speed="8.67" length="3.71" shape="807.20,401.60 803.56,400.89"/>
    </edge>
    <edge id=":D2_15" function="internal">
        <lane id=":D2_15_0" index="0" speed="8.67" length="13.14" shape="803.56,400.89 803.35,400.85 800.60,398.60 798.95,394.85 798.40,389.60"/>
    </edge>
    <edge id=":D2_7" function="internal">
        <lane id=":D2_7_0" index="0" speed="6.51" length="9.03" shape="801.60,389.60 801.95,392.05 803.00,393.80 804.75,394.85 807.20,395.20"/>
    </edge>
    <edge id=":D2_8" function="internal">
        <lane id=":D2_8_0" index="0" speed="13.89" length="20.80" shape="801.60,389.60 801.60,410.40"/>
    </edge>
    <edge id=":D2_9" function="internal">
        <lane id=":D2_9_0" index="0" speed="8.67" length="5.56" shape="801.60,389.60 801.05,394.85 800.94,395.11"/>
    </edge>
    <edge id=":D2_16" function="internal">
        <lane id=":D2_16_0" index="0" speed="8.67" length="11.29" shape="800.94,395.11 799.40,398.60 796.65,400.85 792.80,401.60"/>
    </edge>
    <edge id=":D2_10" function="internal">
        <lane id=":D2_10_0" index="0" speed="6.51" length="9.03" shape="792.80,395.20 795.25,394.85 797.00,393.80 798.05,392.05 798.40,389.60"/>
    </edge>
    <edge id=":D2_11" function="internal">
        <lane id=":D2_11_0" index="0" speed="13.89" length="14.40" shape="792.80,395.20 807.20,395.20"/>
        <lane id=":D2_11_1" index="1" speed="13.89" length="14.40" shape="792.80,398.40 807.20,398.40"/>
    </edge>
    <edge id=":D2_13" function="internal">
        <lane id=":D2_13_0" index="0" speed="8.67" length="3.71" shape="792.80,398.40 796.44,399.11"/>
    </edge>
    <edge id=":D2_17" function="internal">
        <lane id=":D2_17_0" index="0" speed="8.67" length="13.14" shape="796.44,399.11 796.65,399.15 799.40,401.40 801.05,405.15 801.60,410.40"/>
    </edge>
    <edge id=":D3_0" function="internal">
        <lane id=":D3_0_0" index="0" speed="6.51" length="9.03" shape="798.40,610.40 798.05,607.95 797.00,606.20 795.25,605.15 792.80,604.80"/>
    </edge>
    <edge id=":D3_1" function="internal">
        <lane id=":D3_1_0" index="0" speed="13.89" length="20.80" shape="798.40,610.40 798.40,589.60"/>
    </edge>
    <edge id=":D3_2" function="internal">
        <lane id=":D3_2_0" index="0" speed="8.67" length="5.56" shape="798.40,610.40 798.95,605.15 799.06,604.89"/>
    </edge>
    <edge id=":D3_14" function="internal">
        <lane id=":D3_14_0" index="0" speed="8.67" length="11.29" shape="799.06,604.89 800.60,601.40 803.35,599.15 807.20,598.40"/>
    </edge>
    <edge id=":D3_3" function="internal">
        <lane id=":D3_3_0" index="0" speed="6.51" length="9.03" shape="807.20,604.80 804.75,605.15 803.00,606.20 801.95,607.95 801.60,610.40"/>
    </edge>
    <edge id=":D3_4" function="internal">
        <lane id=":D3_4_0" index="0" speed="13.89" length="14.40" shape="807.20,604.80 792.80,604.80"/>
        <lane id=":D3_4_1" index="1" speed="13.89" length="14.40" shape="807.20,601.60 792.80,601.60"/>
    </edge>
    <edge id=":D3_6" function="internal">
        <lane id=":D3_6_0" index="0" speed="8.67" length="3.71" shape="807.20,601.60 803.56,600.89"/>
    </edge>
    <edge id=":D3_15" function="internal">
        <lane id=":D3_15_0" index="0" speed="8.67" length="13.14" shape="803.56,600.89 803.35,600.85 800.60,598.60 798.95,594.85 798.40,589.60"/>
    </edge>
    <edge id=":D3_7" function="internal">
        <lane id=":D3_7_0" index="0" speed="6.51" length="9.03" shape="801.60,589.60 801.95,592.05 803.00,593.80 804.75,594.85 807.20,595.20"/>
    </edge>
    <edge id=":D3_8" function="internal">
        <lane id=":D3_8_0" index="0" speed="13.89" length="20.80" shape="801.60,589.60 801.60,610.40"/>
    </edge>
    <edge id=":D3_9" function="internal">
        <lane id=":D3_9_0" index="0" speed="8.67" length="5.56" shape="801.60,589.60 801.05,594.85 800.94,595.11"/>
    </edge>
    <edge id=":D3_16" function="internal">
        <lane id=":D3_16_0" index="0" speed="8.67" length="11.29" shape="800.94,595.11 799.40,598.60 796.65,600.85 792.80,601.60"/>
    </edge>
    <edge id=":D3_10" function="internal">
        <lane id=":D3_10_0" index="0" speed="6.51" length="9.03" shape="792.80,595.20 795.25,594.85 797.00,593.80 798.05,592.05 798.40,589.60"/>
    </edge>
    <edge id=":D3_11" function="internal">
        <lane id=":D3_11_0" index="0" speed="13.89" length="14.40" shape="792.80,595.20 807.20,595.20"/>
        <lane id=":D3_11_1" index="1" speed="13.89" length="14.40" shape="792.80,598.40 807.20,598.40"/>
    </edge>
    <edge id=":D3_13" function="internal">
        <lane id=":D3_13_0" index="0" speed="8.67" length="3.71" shape="792.80,598.40 796.44,599.11"/>
    </edge>
    <edge id=":D3_17" function="internal">
        <lane id=":D3_17_0" index="0" speed="8.67" length="13.14" shape="796.44,599.11 796.65,599.15 799.40,601.40 801.05,605.15 801.60,610.40"/>
    </edge>
    <edge id=":D4_0" function="internal">
        <lane id=":D4_0_0" index="0" speed="6.51" length="9.03" shape="798.40,810.40 798.05,807.95 797.00,806.20 795.25,805.15 792.80,804.80"/>
    </edge>
    <edge id=":D4_1" function="internal">
        <lane id=":D4_1_0" index="0" speed="13.89" length="20.80" shape="798.40,810.40 798.40,789.60"/>
    </edge>
    <edge id=":D4_2" function="internal">
        <lane id=":D4_2_0" index="0" speed="8.67" length="5.56" shape="798.40,810.40 798.95,805.15 799.06,804.89"/>
    </edge>
    <edge id=":D4_14" function="internal">
        <lane id=":D4_14_0" index="0" speed="8.67" length="11.29" shape="799.06,804.89 800.60,801.40 803.35,799.15 807.20,798.40"/>
    </edge>
    <edge id=":D4_3" function="internal">
        <lane id=":D4_3_0" index="0" speed="6.51" length="9.03" shape="807.20,804.80 804.75,805.15 803.00,806.20 801.95,807.95 801.60,810.40"/>
    </edge>
    <edge id=":D4_4" function="internal">
        <lane id=":D4_4_0" index="0" speed="13.89" length="14.40" shape="807.20,804.80 792.80,804.80"/>
        <lane id=":D4_4_1" index="1" speed="13.89" length="14.40" shape="807.20,801.60 792.80,801.60"/>
    </edge>
    <edge id=":D4_6" function="internal">
        <lane id=":D4_6_0" index="0" speed="8.67" length="3.71" shape="807.20,801.60 803.56,800.89"/>
    </edge>
    <edge id=":D4_15" function="internal">
        <lane id=":D4_15_0" index="0" speed="8.67" length="13.14" shape="803.56,800.89 803.35,800.85 800.60,798.60 798.95,794.85 798.40,789.60"/>
    </edge>
    <edge id=":D4_7" function="internal">
        <lane id=":D4_7_0" index="0" speed="6.51" length="9.03" shape="801.60,789.60 801.95,792.05 803.00,793.80 804.75,794.85 807.20,795.20"/>
    </edge>
    <edge id=":D4_8" function="internal">
        <lane id=":D4_8_0" index="0" speed="13.89" length="20.80" shape="801.60,789.60 801.60,810.40"/>
    </edge>
    <edge id=":D4_9" function="internal">
        <lane id=":D4_9_0" index="0" speed="8.67" length="5.56" shape="801.60,789.60 801.05,794.85 800.94,795.11"/>
    </edge>
    <edge id=":D4_16" function="internal">
        <lane id=":D4_16_0" index="0" speed="8.67" length="11.29" shape="800.94,795.11 799.40,798.60 796.65,800.85 792.80,801.60"/>
    </edge>
    <edge id=":D4_10" function="internal">
        <lane id=":D4_10_0" index="0" speed="6.51" length="9.03" shape="792.80,795.20 795.25,794.85 797.00,793.80 798.05,792.05 798.40,789.60"/>
    </edge>
    <edge id=":D4_11" function="internal">
        <lane id=":D4_11_0" index="0" speed="13.89" length="14.40" shape="792.80,795.20 807.20,795.20"/>
        <lane id=":D4_11_1" index="1" speed="13.89" length="14.40" shape="792.80,798.40 807.20,798.40"/>
    </edge>
    <edge id=":D4_13" function="internal">
        <lane id=":D4_13_0" index="0" speed="8.67" length="3.71" shape="792.80,798.40 796.44,799.11"/>
    </edge>
    <edge id=":D4_17" function="internal">
        <lane id=":D4_17_0" index="0" speed="8.67" length="13.14" shape="796.44,799.11 796.65,799.15 799.40,801.40 801.05,805.15 801.60,810.40"/>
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
    <edge id="A2_A3" from="A2" to="A3" priority="-1">
        <lane id="A2_A3_0" index="0" speed="13.89" length="179.20" shape="201.60,410.40 201.60,589.60"/>
    </edge>
    <edge id="A2_B2" from="A2" to="B2" priority="-1">
        <lane id="A2_B2_0" index="0" speed="13.89" length="185.60" shape="207.20,395.20 392.80,395.20"/>
        <lane id="A2_B2_1" index="1" speed="13.89" length="185.60" shape="207.20,398.40 392.80,398.40"/>
    </edge>
    <edge id="A2_W2" from="A2" to="W2" priority="-1">
        <lane id="A2_W2_0" index="0" speed="13.89" length="192.80" shape="192.80,404.80 0.00,404.80"/>
        <lane id="A2_W2_1" index="1" speed="13.89" length="192.80" shape="192.80,401.60 0.00,401.60"/>
    </edge>
    <edge id="A3_A2" from="A3" to="A2" priority="-1">
        <lane id="A3_A2_0" index="0" speed="13.89" length="179.20" shape="198.40,589.60 198.40,410.40"/>
    </edge>
    <edge id="A3_A4" from="A3" to="A4" priority="-1">
        <lane id="A3_A4_0" index="0" speed="13.89" length="179.20" shape="201.60,610.40 201.60,789.60"/>
    </edge>
    <edge id="A3_B3" from="A3" to="B3" priority="-1">
        <lane id="A3_B3_0" index="0" speed="13.89" length="185.60" shape="207.20,595.20 392.80,595.20"/>
        <lane id="A3_B3_1" index="1" speed="13.89" length="185.60" shape="207.20,598.40 392.80,598.40"/>
    </edge>
    <edge id="A3_W3" from="A3" to="W3" priority="-1">
        <lane id="A3_W3_0" index="0" speed="13.89" length="192.80" shape="192.80,604.80 0.00,604.80"/>
        <lane id="A3_W3_1" index="1" speed="13.89" length="192.80" shape="192.80,601.60 0.00,601.60"/>
    </edge>
    <edge id="A4_A3" from="A4" to="A3" priority="-1">
        <lane id="A4_A3_0" index="0" speed="13.89" length="179.20" shape="198.40,789.60 198.40,610.40"/>
    </edge>
    <edge id="A4_B4" from="A4" to="B4" priority="-1">
        <lane id="A4_B4_0" index="0" speed="13.89" length="185.60" shape="207.20,795.20 392.80,795.20"/>
        <lane id="A4_B4_1" index="1" speed="13.89" length="185.60" shape="207.20,798.40 392.80,798.40"/>
    </edge>
    <edge id="A4_N1" from="A4" to="N1" priority="-1">
        <lane id="A4_N1_0" index="0" speed="13.89" length="189.60" shape="201.60,810.40 201.60,1000.00"/>
    </edge>
    <edge id="A4_W4" from="A4" to="W4" priority="-1">
        <lane id="A4_W4_0" index="0" speed="13.89" length="192.80" shape="192.80,804.80 0.00,804.80"/>
        <lane id="A4_W4_1" index="1" speed="13.89" length="192.80" shape="192.80,801.60 0.00,801.60"/>
    </edge>
    <edge id="B1_A1" from="B1" to="A1" priority="-1">
        <lane id="B1_A1_0" index="0" speed="13.89" length="185.60" shape="392.80,204.80 207.20,204.80"/>
        <lane id="B1_A1_1" index="1" speed="13.89" length="185.60" shape="392.80,201.60 207.20,201.60"/>
    </edge>
    <edge id="B1_B2" from="B1" to="B2" priority="-1">
        <lane id="B1_B2_0" index="0" speed="13.89" length="179.20" shape="401.60,210.40 401.60,389.60"/>
    </edge>
    <edge id="B1_C1" from="B1" to="C1" priority="-1">
        <lane id="B1_C1_0" index="0" speed="13.89" length="185.60" shape="407.20,195.20 592.80,195.20"/>
        <lane id="B1_C1_1" index="1" speed="13.89" length="185.60" shape="407.20,198.40 592.80,198.40"/>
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
    <edge id="B2_B3" from="B2" to="B3" priority="-1">
        <lane id="B2_B3_0" index="0" speed="13.89" length="179.20" shape="401.60,410.40 401.60,589.60"/>
    </edge>
    <edge id="B2_C2" from="B2" to="C2" priority="-1">
        <lane id="B2_C2_0" index="0" speed="13.89" length="185.60" shape="407.20,395.20 592.80,395.20"/>
        <lane id="B2_C2_1" index="1" speed="13.89" length="185.60" shape="407.20,398.40 592.80,398.40"/>
    </edge>
    <edge id="B3_A3" from="B3" to="A3" priority="-1">
        <lane id="B3_A3_0" index="0" speed="13.89" length="185.60" shape="392.80,604.80 207.20,604.80"/>
        <lane id="B3_A3_1" index="1" speed="13.89" length="185.60" shape="392.80,601.60 207.20,601.60"/>
    </edge>
    <edge id="B3_B2" from="B3" to="B2" priority="-1">
        <lane id="B3_B2_0" index="0" speed="13.89" length="179.20" shape="398.40,589.60 398.40,410.40"/>
    </edge>
    <edge id="B3_B4" from="B3" to="B4" priority="-1">
        <lane id="B3_B4_0" index="0" speed="13.89" length="179.20" shape="401.60,610.40 401.60,789.60"/>
    </edge>
    <edge id="B3_C3" from="B3" to="C3" priority="-1">
        <lane id="B3_C3_0" index="0" speed="13.89" length="185.60" shape="407.20,595.20 592.80,595.20"/>
        <lane id="B3_C3_1" index="1" speed="13.89" length="185.60" shape="407.20,598.40 592.80,598.40"/>
    </edge>
    <edge id="B4_A4" from="B4" to="A4" priority="-1">
        <lane id="B4_A4_0" index="0" speed="13.89" length="185.60" shape="392.80,804.80 207.20,804.80"/>
        <lane id="B4_A4_1" index="1" speed="13.89" length="185.60" shape="392.80,801.60 207.20,801.60"/>
    </edge>
    <edge id="B4_B3" from="B4" to="B3" priority="-1">
        <lane id="B4_B3_0" index="0" speed="13.89" length="179.20" shape="398.40,789.60 398.40,610.40"/>
    </edge>
    <edge id="B4_C4" from="B4" to="C4" priority="-1">
        <lane id="B4_C4_0" index="0" speed="13.89" length="185.60" shape="407.20,795.20 592.80,795.20"/>
        <lane id="B4_C4_1" index="1" speed="13.89" length="185.60" shape="407.20,798.40 592.80,798.40"/>
    </edge>
    <edge id="B4_N2" from="B4" to="N2" priority="-1">
        <lane id="B4_N2_0" index="0" speed="13.89" length="189.60" shape="401.60,810.40 401.60,1000.00"/>
    </edge>
    <edge id="C1_B1" from="C1" to="B1" priority="-1">
        <lane id="C1_B1_0" index="0" speed="13.89" length="185.60" shape="592.80,204.80 407.20,204.80"/>
        <lane id="C1_B1_1" index="1" speed="13.89" length="185.60" shape="592.80,201.60 407.20,201.60"/>
    </edge>
    <edge id="C1_C2" from="C1" to="C2" priority="-1">
        <lane id="C1_C2_0" index="0" speed="13.89" length="179.20" shape="601.60,210.40 601.60,389.60"/>
    </edge>
    <edge id="C1_D1" from="C1" to="D1" priority="-1">
        <lane id="C1_D1_0" index="0" speed="13.89" length="185.60" shape="607.20,195.20 792.80,195.20"/>
        <lane id="C1_D1_1" index="1" speed="13.89" length="185.60" shape="607.20,198.40 792.80,198.40"/>
    </edge>
    <edge id="C1_S3" from="C1" to="S3" priority="-1">
        <lane id="C1_S3_0" index="0" speed="13.89" length="189.60" shape="598.40,189.60 598.40,0.00"/>
    </edge>
    <edge id="C2_B2" from="C2" to="B2" priority="-1">
        <lane id="C2_B2_0" index="0" speed="13.89" length="185.60" shape="592.80,404.80 407.20,404.80"/>
        <lane id="C2_B2_1" index="1" speed="13.89" length="185.60" shape="592.80,401.60 407.20,401.60"/>
    </edge>
    <edge id="C2_C1" from="C2" to="C1" priority="-1">
        <lane id="C2_C1_0" index="0" speed="13.89" length="179.20" shape="598.40,389.60 598.40,210.40"/>
    </edge>
    <edge id="C2_C3" from="C2" to="C3" priority="-1">
        <lane id="C2_C3_0" index="0" speed="13.89" length="179.20" shape="601.60,410.40 601.60,589.60"/>
    </edge>
    <edge id="C2_D2" from="C2" to="D2" priority="-1">
        <lane id="C2_D2_0" index="0" speed="13.89" length="185.60" shape="607.20,395.20 792.80,395.20"/>
        <lane id="C2_D2_1" index="1" speed="13.89" length="185.60" shape="607.20,398.40 792.80,398.40"/>
    </edge>
    <edge id="C3_B3" from="C3" to="B3" priority="-1">
        <lane id="C3_B3_0" index="0" speed="13.89" length="185.60" shape="592.80,604.80 407.20,604.80"/>
        <lane id="C3_B3_1" index="1" speed="13.89" length="185.60" shape="592.80,601.60 407.20,601.60"/>
    </edge>
    <edge id="C3_C2" from="C3" to="C2" priority="-1">
        <lane id="C3_C2_0" index="0" speed="13.89" length="179.20" shape="598.40,589.60 598.40,410.40"/>
    </edge>
    <edge id="C3_C4" from="C3" to="C4" priority="-1">
        <lane id="C3_C4_0" index="0" speed="13.89" length="179.20" shape="601.60,610.40 601.60,789.60"/>
    </edge>
    <edge id="C3_D3" from="C3" to="D3" priority="-1">
        <lane id="C3_D3_0" index="0" speed="13.89" length="185.60" shape="607.20,595.20 792.80,595.20"/>
        <lane id="C3_D3_1" index="1" speed="13.89" length="185.60" shape="607.20,598.40 792.80,598.40"/>
    </edge>
    <edge id="C4_B4" from="C4" to="B4" priority="-1">
        <lane id="C4_B4_0" index="0" speed="13.89" length="185.60" shape="592.80,804.80 407.20,804.80"/>
        <lane id="C4_B4_1" index="1" speed="13.89" length="185.60" shape="592.80,801.60 407.20,801.60"/>
    </edge>
    <edge id="C4_C3" from="C4" to="C3" priority="-1">
        <lane id="C4_C3_0" index="0" speed="13.89" length="179.20" shape="598.40,789.60 598.40,610.40"/>
    </edge>
    <edge id="C4_D4" from="C4" to="D4" priority="-1">
        <lane id="C4_D4_0" index="0" speed="13.89" length="185.60" shape="607.20,795.20 792.80,795.20"/>
        <lane id="C4_D4_1" index="1" speed="13.89" length="185.60" shape="607.20,798.40 792.80,798.40"/>
    </edge>
    <edge id="C4_N3" from="C4" to="N3" priority="-1">
        <lane id="C4_N3_0" index="0" speed="13.89" length="189.60" shape="601.60,810.40 601.60,1000.00"/>
    </edge>
    <edge id="D1_C1" from="D1" to="C1" priority="-1">
        <lane id="D1_C1_0" index="0" speed="13.89" length="185.60" shape="792.80,204.80 607.20,204.80"/>
        <lane id="D1_C1_1" index="1" speed="13.89" length="185.60" shape="792.80,201.60 607.20,201.60"/>
    </edge>
    <edge id="D1_D2" from="D1" to="D2" priority="-1">
        <lane id="D1_D2_0" index="0" speed="13.89" length="179.20" shape="801.60,210.40 801.60,389.60"/>
    </edge>
    <edge id="D1_E1" from="D1" to="E1" priority="-1">
        <lane id="D1_E1_0" index="0" speed="13.89" length="192.80" shape="807.20,195.20 1000.00,195.20"/>
        <lane id="D1_E1_1" index="1" speed="13.89" length="192.80" shape="807.20,198.40 1000.00,198.40"/>
    </edge>
    <edge id="D1_S4" from="D1" to="S4" priority="-1">
        <lane id="D1_S4_0" index="0" speed="13.89" length="189.60" shape="798.40,189.60 798.40,0.00"/>
    </edge>
    <edge id="D2_C2" from="D2" to="C2" priority="-1">
        <lane id="D2_C2_0" index="0" speed="13.89" length="185.60" shape="792.80,404.80 607.20,404.80"/>
        <lane id="D2_C2_1" index="1" speed="13.89" length="185.60" shape="792.80,401.60 607.20,401.60"/>
    </edge>
    <edge id="D2_D1" from="D2" to="D1" priority="-1">
        <lane id="D2_D1_0" index="0" speed="13.89" length="179.20" shape="798.40,389.60 798.40,210.40"/>
    </edge>
    <edge id="D2_D3" from="D2" to="D3" priority="-1">
        <lane id="D2_D3_0" index="0" speed="13.89" length="179.20" shape="801.60,410.40 801.60,589.60"/>
    </edge>
    <edge id="D2_E2" from="D2" to="E2" priority="-1">
        <lane id="D2_E2_0" index="0" speed="13.89" length="192.80" shape="807.20,395.20 1000.00,395.20"/>
        <lane id="D2_E2_1" index="1" speed="13.89" length="192.80" shape="807.20,398.40 1000.00,398.40"/>
    </edge>
    <edge id="D3_C3" from="D3" to="C3" priority="-1">
        <lane id="D3_C3_0" index="0" speed="13.89" length="185.60" shape="792.80,604.80 607.20,604.80"/>
        <lane id="D3_C3_1" index="1" speed="13.89" length="185.60" shape="792.80,601.60 607.20,601.60"/>
    </edge>
    <edge id="D3_D2" from="D3" to="D2" priority="-1">
        <lane id="D3_D2_0" index="0" speed="13.89" length="179.20" shape="798.40,589.60 798.40,410.40"/>
    </edge>
    <edge id="D3_D4" from="D3" to="D4" priority="-1">
        <lane id="D3_D4_0" index="0" speed="13.89" length="179.20" shape="801.60,610.40 801.60,789.60"/>
    </edge>
    <edge id="D3_E3" from="D3" to="E3" priority="-1">
        <lane id="D3_E3_0" index="0" speed="13.89" length="192.80" shape="807.20,595.20 1000.00,595.20"/>
        <lane id="D3_E3_1" index="1" speed="13.89" length="192.80" shape="807.20,598.40 1000.00,598.40"/>
    </edge>
    <edge id="D4_C4" from="D4" to="C4" priority="-1">
        <lane id="D4_C4_0" index="0" speed="13.89" length="185.60" shape="792.80,804.80 607.20,804.80"/>
        <lane id="D4_C4_1" index="1" speed="13.89" length="185.60" shape="792.80,801.60 607.20,801.60"/>
    </edge>
    <edge id="D4_D3" from="D4" to="D3" priority="-1">
        <lane id="D4_D3_0" index="0" speed="13.89" length="179.20" shape="798.40,789.60 798.40,610.40"/>
    </edge>
    <edge id="D4_E4" from="D4" to="E4" priority="-1">
        <lane id="D4_E4_0" index="0" speed="13.89" length="192.80" shape="807.20,795.20 1000.00,795.20"/>
        <lane id="D4_E4_1" index="1" speed="13.89" length="192.80" shape="807.20,798.40 1000.00,798.40"/>
    </edge>
    <edge id="D4_N4" from="D4" to="N4" priority="-1">
        <lane id="D4_N4_0" index="0" speed="13.89" length="189.60" shape="801.60,810.40 801.60,1000.00"/>
    </edge>
    <edge id="E1_D1" from="E1" to="D1" priority="-1">
        <lane id="E1_D1_0" index="0" speed="13.89" length="192.80" shape="1000.00,204.80 807.20,204.80"/>
        <lane id="E1_D1_1" index="1" speed="13.89" length="192.80" shape="1000.00,201.60 807.20,201.60"/>
    </edge>
    <edge id="E2_D2" from="E2" to="D2" priority="-1">
        <lane id="E2_D2_0" index="0" speed="13.89" length="192.80" shape="1000.00,404.80 807.20,404.80"/>
        <lane id="E2_D2_1" index="1" speed="13.89" length="192.80" shape="1000.00,401.60 807.20,401.60"/>
    </edge>
    <edge id="E3_D3" from="E3" to="D3" priority="-1">
        <lane id="E3_D3_0" index="0" speed="13.89" length="192.80" shape="1000.00,604.80 807.20,604.80"/>
        <lane id="E3_D3_1" index="1" speed="13.89" length="192.80" shape="1000.00,601.60 807.20,601.60"/>
    </edge>
    <edge id="E4_D4" from="E4" to="D4" priority="-1">
        <lane id="E4_D4_0" index="0" speed="13.89" length="192.80" shape="1000.00,804.80 807.20,804.80"/>
        <lane id="E4_D4_1" index="1" speed="13.89" length="192.80" shape="1000.00,801.60 807.20,801.60"/>
    </edge>
    <edge id="N1_A4" from="N1" to="A4" priority="-1">
        <lane id="N1_A4_0" index="0" speed="13.89" length="189.60" shape="198.40,1000.00 198.40,810.40"/>
    </edge>
    <edge id="N2_B4" from="N2" to="B4" priority="-1">
        <lane id="N2_B4_0" index="0" speed="13.89" length="189.60" shape="398.40,1000.00 398.40,810.40"/>
    </edge>
    <edge id="N3_C4" from="N3" to="C4" priority="-1">
        <lane id="N3_C4_0" index="0" speed="13.89" length="189.60" shape="598.40,1000.00 598.40,810.40"/>
    </edge>
    <edge id="N4_D4" from="N4" to="D4" priority="-1">
        <lane id="N4_D4_0" index="0" speed="13.89" length="189.60" shape="798.40,1000.00 798.40,810.40"/>
    </edge>
    <edge id="S1_A1" from="S1" to="A1" priority="-1">
        <lane id="S1_A1_0" index="0" speed="13.89" length="189.60" shape="201.60,0.00 201.60,189.60"/>
    </edge>
    <edge id="S2_B1" from="S2" to="B1" priority="-1">
        <lane id="S2_B1_0" index="0" speed="13.89" length="189.60" shape="401.60,0.00 401.60,189.60"/>
    </edge>
    <edge id="S3_C1" from="S3" to="C1" priority="-1">
        <lane id="S3_C1_0" index="0" speed="13.89" length="189.60" shape="601.60,0.00 601.60,189.60"/>
    </edge>
    <edge id="S4_D1" from="S4" to="D1" priority="-1">
        <lane id="S4_D1_0" index="0" speed="13.89" length="189.60" shape="801.60,0.00 801.60,189.60"/>
    </edge>
    <edge id="W1_A1" from="W1" to="A1" priority="-1">
        <lane id="W1_A1_0" index="0" speed="13.89" length="192.80" shape="0.00,195.20 192.80,195.20"/>
        <lane id="W1_A1_1" index="1" speed="13.89" length="192.80" shape="0.00,198.40 192.80,198.40"/>
    </edge>
    <edge id="W2_A2" from="W2" to="A2" priority="-1">
        <lane id="W2_A2_0" index="0" speed="13.89" length="192.80" shape="0.00,395.20 192.80,395.20"/>
        <lane id="W2_A2_1" index="1" speed="13.89" length="192.80" shape="0.00,398.40 192.80,398.40"/>
    </edge>
    <edge id="W3_A3" from="W3" to="A3" priority="-1">
        <lane id="W3_A3_0" index="0" speed="13.89" length="192.80" shape="0.00,595.20 192.80,595.20"/>
        <lane id="W3_A3_1" index="1" speed="13.89" length="192.80" shape="0.00,598.40 192.80,598.40"/>
    </edge>
    <edge id="W4_A4" from="W4" to="A4" priority="-1">
        <lane id="W4_A4_0" index="0" speed="13.89" length="192.80" shape="0.00,795.20 192.80,795.20"/>
        <lane id="W4_A4_1" index="1" speed="13.89" length="192.80" shape="0.00,798.40 192.80,798.40"/>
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
    <tlLogic id="A3" type="static" programID="0" offset="0">
        <phase duration="41" state="rrrGGGgrrrGGGg"/>
        <phase duration="3"  state="rrryyyyrrryyyy"/>
        <phase duration="1"  state="rrrrrrrrrrrrrr"/>
        <phase duration="41" state="GGgrrrrGGgrrrr"/>
        <phase duration="3"  state="yyyrrrryyyrrrr"/>
        <phase duration="1"  state="rrrrrrrrrrrrrr"/>
    </tlLogic>
    <tlLogic id="A4" type="static" programID="0" offset="0">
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
    <tlLogic id="B3" type="static" programID="0" offset="0">
        <phase duration="41" state="rrrGGGgrrrGGGg"/>
        <phase duration="3"  state="rrryyyyrrryyyy"/>
        <phase duration="1"  state="rrrrrrrrrrrrrr"/>
        <phase duration="41" state="GGgrrrrGGgrrrr"/>
        <phase duration="3"  state="yyyrrrryyyrrrr"/>
        <phase duration="1"  state="rrrrrrrrrrrrrr"/>
    </tlLogic>
    <tlLogic id="B4" type="static" programID="0" offset="0">
        <phase duration="41" state="rrrGGGgrrrGGGg"/>
        <phase duration="3"  state="rrryyyyrrryyyy"/>
        <phase duration="1"  state="rrrrrrrrrrrrrr"/>
        <phase duration="41" state="GGgrrrrGGgrrrr"/>
        <phase duration="3"  state="yyyrrrryyyrrrr"/>
        <phase duration="1"  state="rrrrrrrrrrrrrr"/>
    </tlLogic>
    <tlLogic id="C1" type="static" programID="0" offset="0">
        <phase duration="41" state="rrrGGGgrrrGGGg"/>
        <phase duration="3"  state="rrryyyyrrryyyy"/>
        <phase duration="1"  state="rrrrrrrrrrrrrr"/>
        <phase duration="41" state="GGgrrrrGGgrrrr"/>
        <phase duration="3"  state="yyyrrrryyyrrrr"/>
        <phase duration="1"  state="rrrrrrrrrrrrrr"/>
    </tlLogic>
    <tlLogic id="C2" type="static" programID="0" offset="0">
        <phase duration="41" state="rrrGGGgrrrGGGg"/>
        <phase duration="3"  state="rrryyyyrrryyyy"/>
        <phase duration="1"  state="rrrrrrrrrrrrrr"/>
        <phase duration="41" state="GGgrrrrGGgrrrr"/>
        <phase duration="3"  state="yyyrrrryyyrrrr"/>
        <phase duration="1"  state="rrrrrrrrrrrrrr"/>
    </tlLogic>
    <tlLogic id="C3" type="static" programID="0" offset="0">
        <phase duration="41" state="rrrGGGgrrrGGGg"/>
        <phase duration="3"  state="rrryyyyrrryyyy"/>
        <phase duration="1"  state="rrrrrrrrrrrrrr"/>
        <phase duration="41" state="GGgrrrrGGgrrrr"/>
        <phase duration="3"  state="yyyrrrryyyrrrr"/>
        <phase duration="1"  state="rrrrrrrrrrrrrr"/>
    </tlLogic>
    <tlLogic id="C4" type="static" programID="0" offset="0">
        <phase duration="41" state="rrrGGGgrrrGGGg"/>
        <phase duration="3"  state="rrryyyyrrryyyy"/>
        <phase duration="1"  state="rrrrrrrrrrrrrr"/>
        <phase duration="41" state="GGgrrrrGGgrrrr"/>
        <phase duration="3"  state="yyyrrrryyyrrrr"/>
        <phase duration="1"  state="rrrrrrrrrrrrrr"/>
    </tlLogic>
    <tlLogic id="D1" type="static" programID="0" offset="0">
        <phase duration="41" state="rrrGGGgrrrGGGg"/>
        <phase duration="3"  state="rrryyyyrrryyyy"/>
        <phase duration="1"  state="rrrrrrrrrrrrrr"/>
        <phase duration="41" state="GGgrrrrGGgrrrr"/>
        <phase duration="3"  state="yyyrrrryyyrrrr"/>
        <phase duration="1"  state="rrrrrrrrrrrrrr"/>
    </tlLogic>
    <tlLogic id="D2" type="static" programID="0" offset="0">
        <phase duration="41" state="rrrGGGgrrrGGGg"/>
        <phase duration="3"  state="rrryyyyrrryyyy"/>
        <phase duration="1"  state="rrrrrrrrrrrrrr"/>
        <phase duration="41" state="GGgrrrrGGgrrrr"/>
        <phase duration="3"  state="yyyrrrryyyrrrr"/>
        <phase duration="1"  state="rrrrrrrrrrrrrr"/>
    </tlLogic>
    <tlLogic id="D3" type="static" programID="0" offset="0">
        <phase duration="41" state="rrrGGGgrrrGGGg"/>
        <phase duration="3"  state="rrryyyyrrryyyy"/>
        <phase duration="1"  state="rrrrrrrrrrrrrr"/>
        <phase duration="41" state="GGgrrrrGGgrrrr"/>
        <phase duration="3"  state="yyyrrrryyyrrrr"/>
        <phase duration="1"  state="rrrrrrrrrrrrrr"/>
    </tlLogic>
    <tlLogic id="D4" type="static" programID="0" offset="0">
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
    <junction id="A2" type="traffic_light" x="200.00" y="400.00" incLanes="A3_A2_0 B2_A2_0 B2_A2_1 A1_A2_0 W2_A2_0 W2_A2_1" intLanes=":A2_0_0 :A2_1_0 :A2_14_0 :A2_3_0 :A2_4_0 :A2_4_1 :A2_15_0 :A2_7_0 :A2_8_0 :A2_16_0 :A2_10_0 :A2_11_0 :A2_11_1 :A2_17_0" shape="196.80,410.40 203.20,410.40 203.64,408.18 204.20,407.40 204.98,406.84 205.98,406.51 207.20,406.40 207.20,393.60 204.98,393.16 204.20,392.60 203.64,391.82 203.31,390.82 203.20,389.60 196.80,389.60 196.36,391.82 195.80,392.60 195.02,393.16 194.02,393.49 192.80,393.60 192.80,406.40 195.02,406.84 195.80,407.40 196.36,408.18 196.69,409.18">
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
    <junction id="A3" type="traffic_light" x="200.00" y="600.00" incLanes="A4_A3_0 B3_A3_0 B3_A3_1 A2_A3_0 W3_A3_0 W3_A3_1" intLanes=":A3_0_0 :A3_1_0 :A3_14_0 :A3_3_0 :A3_4_0 :A3_4_1 :A3_15_0 :A3_7_0 :A3_8_0 :A3_16_0 :A3_10_0 :A3_11_0 :A3_11_1 :A3_17_0" shape="196.80,610.40 203.20,610.40 203.64,608.18 204.20,607.40 204.98,606.84 205.98,606.51 207.20,606.40 207.20,593.60 204.98,593.16 204.20,592.60 203.64,591.82 203.31,590.82 203.20,589.60 196.80,589.60 196.36,591.82 195.80,592.60 195.02,593.16 194.02,593.49 192.80,593.60 192.80,606.40 195.02,606.84 195.80,607.40 196.36,608.18 196.69,609.18">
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
    <junction id="A4" type="traffic_light" x="200.00" y="800.00" incLanes="N1_A4_0 B4_A4_0 B4_A4_1 A3_A4_0 W4_A4_0 W4_A4_1" intLanes=":A4_0_0 :A4_1_0 :A4_14_0 :A4_3_0 :A4_4_0 :A4_4_1 :A4_15_0 :A4_7_0 :A4_8_0 :A4_16_0 :A4_10_0 :A4_11_0 :A4_11_1 :A4_17_0" shape="196.80,810.40 203.20,810.40 203.64,808.18 204.20,807.40 204.98,806.84 205.98,806.51 207.20,806.40 207.20,793.60 204.98,793.16 204.20,792.60 203.64,791.82 203.31,790.82 203.20,789.60 196.80,789.60 196.36,791.82 195.80,792.60 195.02,793.16 194.02,793.49 192.80,793.60 192.80,806.40 195.02,806.84 195.80,807.40 196.36,808.18 196.69,809.18">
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
    <junction id="B1" type="traffic_light" x="400.00" y="200.00" incLanes="B2_B1_0 C1_B1_0 C1_B1_1 S2_B1_0 A1_B1_0 A1_B1_1" intLanes=":B1_0_0 :B1_1_0 :B1_14_0 :B1_3_0 :B1_4_0 :B1_4_1 :B1_15_0 :B1_7_0 :B1_8_0 :B1_16_0 :B1_10_0 :B1_11_0 :B1_11_1 :B1_17_0" shape="396.80,210.40 403.20,210.40 403.64,208.18 404.20,207.40 404.98,206.84 405.98,206.51 407.20,206.40 407.20,193.60 404.98,193.16 404.20,192.60 403.64,191.82 403.31,190.82 403.20,189.60 396.80,189.60 396.36,191.82 395.80,192.60 395.02,193.16 394.02,193.49 392.80,193.60 392.80,206.40 395.02,206.84 395.80,207.40 396.36,208.18 396.69,209.18">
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
    <junction id="B2" type="traffic_light" x="400.00" y="400.00" incLanes="B3_B2_0 C2_B2_0 C2_B2_1 B1_B2_0 A2_B2_0 A2_B2_1" intLanes=":B2_0_0 :B2_1_0 :B2_14_0 :B2_3_0 :B2_4_0 :B2_4_1 :B2_15_0 :B2_7_0 :B2_8_0 :B2_16_0 :B2_10_0 :B2_11_0 :B2_11_1 :B2_17_0" shape="396.80,410.40 403.20,410.40 403.64,408.18 404.20,407.40 404.98,406.84 405.98,406.51 407.20,406.40 407.20,393.60 404.98,393.16 404.20,392.60 403.64,391.82 403.31,390.82 403.20,389.60 396.80,389.60 396.36,391.82 395.80,392.60 395.02,393.16 394.02,393.49 392.80,393.60 392.80,406.40 395.02,406.84 395.80,407.40 396.36,408.18 396.69,409.18">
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
    <junction id="B3" type="traffic_light" x="400.00" y="600.00" incLanes="B4_B3_0 C3_B3_0 C3_B3_1 B2_B3_0 A3_B3_0 A3_B3_1" intLanes=":B3_0_0 :B3_1_0 :B3_14_0 :B3_3_0 :B3_4_0 :B3_4_1 :B3_15_0 :B3_7_0 :B3_8_0 :B3_16_0 :B3_10_0 :B3_11_0 :B3_11_1 :B3_17_0" shape="396.80,610.40 403.20,610.40 403.64,608.18 404.20,607.40 404.98,606.84 405.98,606.51 407.20,606.40 407.20,593.60 404.98,593.16 404.20,592.60 403.64,591.82 403.31,590.82 403.20,589.60 396.80,589.60 396.36,591.82 395.80,592.60 395.02,593.16 394.02,593.49 392.80,593.60 392.80,606.40 395.02,606.84 395.80,607.40 396.36,608.18 396.69,609.18">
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
    <junction id="B4" type="traffic_light" x="400.00" y="800.00" incLanes="N2_B4_0 C4_B4_0 C4_B4_1 B3_B4_0 A4_B4_0 A4_B4_1" intLanes=":B4_0_0 :B4_1_0 :B4_14_0 :B4_3_0 :B4_4_0 :B4_4_1 :B4_15_0 :B4_7_0 :B4_8_0 :B4_16_0 :B4_10_0 :B4_11_0 :B4_11_1 :B4_17_0" shape="396.80,810.40 403.20,810.40 403.64,808.18 404.20,807.40 404.98,806.84 405.98,806.51 407.20,806.40 407.20,793.60 404.98,793.16 404.20,792.60 403.64,791.82 403.31,790.82 403.20,789.60 396.80,789.60 396.36,791.82 395.80,792.60 395.02,793.16 394.02,793.49 392.80,793.60 392.80,806.40 395.02,806.84 395.80,807.40 396.36,808.18 396.69,809.18">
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
    <junction id="C1" type="traffic_light" x="600.00" y="200.00" incLanes="C2_C1_0 D1_C1_0 D1_C1_1 S3_C1_0 B1_C1_0 B1_C1_1" intLanes=":C1_0_0 :C1_1_0 :C1_14_0 :C1_3_0 :C1_4_0 :C1_4_1 :C1_15_0 :C1_7_0 :C1_8_0 :C1_16_0 :C1_10_0 :C1_11_0 :C1_11_1 :C1_17_0" shape="596.80,210.40 603.20,210.40 603.64,208.18 604.20,207.40 604.98,206.84 605.98,206.51 607.20,206.40 607.20,193.60 604.98,193.16 604.20,192.60 603.64,191.82 603.31,190.82 603.20,189.60 596.80,189.60 596.36,191.82 595.80,192.60 595.02,193.16 594.02,193.49 592.80,193.60 592.80,206.40 595.02,206.84 595.80,207.40 596.36,208.18 596.69,209.18">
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
    <junction id="C2" type="traffic_light" x="600.00" y="400.00" incLanes="C3_C2_0 D2_C2_0 D2_C2_1 C1_C2_0 B2_C2_0 B2_C2_1" intLanes=":C2_0_0 :C2_1_0 :C2_14_0 :C2_3_0 :C2_4_0 :C2_4_1 :C2_15_0 :C2_7_0 :C2_8_0 :C2_16_0 :C2_10_0 :C2_11_0 :C2_11_1 :C2_17_0" shape="596.80,410.40 603.20,410.40 603.64,408.18 604.20,407.40 604.98,406.84 605.98,406.51 607.20,406.40 607.20,393.60 604.98,393.16 604.20,392.60 603.64,391.82 603.31,390.82 603.20,389.60 596.80,389.60 596.36,391.82 595.80,392.60 595.02,393.16 594.02,393.49 592.80,393.60 592.80,406.40 595.02,406.84 595.80,407.40 596.36,408.18 596.69,409.18">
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
    <junction id="C3" type="traffic_light" x="600.00" y="600.00" incLanes="C4_C3_0 D3_C3_0 D3_C3_1 C2_C3_0 B3_C3_0 B3_C3_1" intLanes=":C3_0_0 :C3_1_0 :C3_14_0 :C3_3_0 :C3_4_0 :C3_4_1 :C3_15_0 :C3_7_0 :C3_8_0 :C3_16_0 :C3_10_0 :C3_11_0 :C3_11_1 :C3_17_0" shape="596.80,610.40 603.20,610.40 603.64,608.18 604.20,607.40 604.98,606.84 605.98,606.51 607.20,606.40 607.20,593.60 604.98,593.16 604.20,592.60 603.64,591.82 603.31,590.82 603.20,589.60 596.80,589.60 596.36,591.82 595.80,592.60 595.02,593.16 594.02,593.49 592.80,593.60 592.80,606.40 595.02,606.84 595.80,607.40 596.36,608.18 596.69,609.18">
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
    <junction id="C4" type="traffic_light" x="600.00" y="800.00" incLanes="N3_C4_0 D4_C4_0 D4_C4_1 C3_C4_0 B4_C4_0 B4_C4_1" intLanes=":C4_0_0 :C4_1_0 :C4_14_0 :C4_3_0 :C4_4_0 :C4_4_1 :C4_15_0 :C4_7_0 :C4_8_0 :C4_16_0 :C4_10_0 :C4_11_0 :C4_11_1 :C4_17_0" shape="596.80,810.40 603.20,810.40 603.64,808.18 604.20,807.40 604.98,806.84 605.98,806.51 607.20,806.40 607.20,793.60 604.98,793.16 604.20,792.60 603.64,791.82 603.31,790.82 603.20,789.60 596.80,789.60 596.36,791.82 595.80,792.60 595.02,793.16 594.02,793.49 592.80,793.60 592.80,806.40 595.02,806.84 595.80,807.40 596.36,808.18 596.69,809.18">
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
    <junction id="D1" type="traffic_light" x="800.00" y="200.00" incLanes="D2_D1_0 E1_D1_0 E1_D1_1 S4_D1_0 C1_D1_0 C1_D1_1" intLanes=":D1_0_0 :D1_1_0 :D1_14_0 :D1_3_0 :D1_4_0 :D1_4_1 :D1_15_0 :D1_7_0 :D1_8_0 :D1_16_0 :D1_10_0 :D1_11_0 :D1_11_1 :D1_17_0" shape="796.80,210.40 803.20,210.40 803.64,208.18 804.20,207.40 804.98,206.84 805.98,206.51 807.20,206.40 807.20,193.60 804.98,193.16 804.20,192.60 803.64,191.82 803.31,190.82 803.20,189.60 796.80,189.60 796.36,191.82 795.80,192.60 795.02,193.16 794.02,193.49 792.80,193.60 792.80,206.40 795.02,206.84 795.80,207.40 796.36,208.18 796.69,209.18">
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
    <junction id="D2" type="traffic_light" x="800.00" y="400.00" incLanes="D3_D2_0 E2_D2_0 E2_D2_1 D1_D2_0 C2_D2_0 C2_D2_1" intLanes=":D2_0_0 :D2_1_0 :D2_14_0 :D2_3_0 :D2_4_0 :D2_4_1 :D2_15_0 :D2_7_0 :D2_8_0 :D2_16_0 :D2_10_0 :D2_11_0 :D2_11_1 :D2_17_0" shape="796.80,410.40 803.20,410.40 803.64,408.18 804.20,407.40 804.98,406.84 805.98,406.51 807.20,406.40 807.20,393.60 804.98,393.16 804.20,392.60 803.64,391.82 803.31,390.82 803.20,389.60 796.80,389.60 796.36,391.82 795.80,392.60 795.02,393.16 794.02,393.49 792.80,393.60 792.80,406.40 795.02,406.84 795.80,407.40 796.36,408.18 796.69,409.18">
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
    <junction id="D3" type="traffic_light" x="800.00" y="600.00" incLanes="D4_D3_0 E3_D3_0 E3_D3_1 D2_D3_0 C3_D3_0 C3_D3_1" intLanes=":D3_0_0 :D3_1_0 :D3_14_0 :D3_3_0 :D3_4_0 :D3_4_1 :D3_15_0 :D3_7_0 :D3_8_0 :D3_16_0 :D3_10_0 :D3_11_0 :D3_11_1 :D3_17_0" shape="796.80,610.40 803.20,610.40 803.64,608.18 804.20,607.40 804.98,606.84 805.98,606.51 807.20,606.40 807.20,593.60 804.98,593.16 804.20,592.60 803.64,591.82 803.31,590.82 803.20,589.60 796.80,589.60 796.36,591.82 795.80,592.60 795.02,593.16 794.02,593.49 792.80,593.60 792.80,606.40 795.02,606.84 795.80,607.40 796.36,608.18 796.69,609.18">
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
    <junction id="D4" type="traffic_light" x="800.00" y="800.00" incLanes="N4_D4_0 E4_D4_0 E4_D4_1 D3_D4_0 C4_D4_0 C4_D4_1" intLanes=":D4_0_0 :D4_1_0 :D4_14_0 :D4_3_0 :D4_4_0 :D4_4_1 :D4_15_0 :D4_7_0 :D4_8_0 :D4_16_0 :D4_10_0 :D4_11_0 :D4_11_1 :D4_17_0" shape="796.80,810.40 803.20,810.40 803.64,808.18 804.20,807.40 804.98,806.84 805.98,806.51 807.20,806.40 807.20,793.60 804.98,793.16 804.20,792.60 803.64,791.82 803.31,790.82 803.20,789.60 796.80,789.60 796.36,791.82 795.80,792.60 795.02,793.16 794.02,793.49 792.80,793.60 792.80,806.40 795.02,806.84 795.80,807.40 796.36,808.18 796.69,809.18">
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
    <junction id="E1" type="dead_end" x="1000.00" y="200.00" incLanes="D1_E1_0 D1_E1_1" intLanes="" shape="1000.00,200.00 1000.00,193.60 1000.00,200.00"/>
    <junction id="E2" type="dead_end" x="1000.00" y="400.00" incLanes="D2_E2_0 D2_E2_1" intLanes="" shape="1000.00,400.00 1000.00,393.60 1000.00,400.00"/>
    <junction id="E3" type="dead_end" x="1000.00" y="600.00" incLanes="D3_E3_0 D3_E3_1" intLanes="" shape="1000.00,600.00 1000.00,593.60 1000.00,600.00"/>
    <junction id="E4" type="dead_end" x="1000.00" y="800.00" incLanes="D4_E4_0 D4_E4_1" intLanes="" shape="1000.00,800.00 1000.00,793.60 1000.00,800.00"/>
    <junction id="N1" type="dead_end" x="200.00" y="1000.00" incLanes="A4_N1_0" intLanes="" shape="200.00,1000.00 203.20,1000.00 200.00,1000.00"/>
    <junction id="N2" type="dead_end" x="400.00" y="1000.00" incLanes="B4_N2_0" intLanes="" shape="400.00,1000.00 403.20,1000.00 400.00,1000.00"/>
    <junction id="N3" type="dead_end" x="600.00" y="1000.00" incLanes="C4_N3_0" intLanes="" shape="600.00,1000.00 603.20,1000.00 600.00,1000.00"/>
    <junction id="N4" type="dead_end" x="800.00" y="1000.00" incLanes="D4_N4_0" intLanes="" shape="800.00,1000.00 803.20,1000.00 800.00,1000.00"/>
    <junction id="S1" type="dead_end" x="200.00" y="0.00" incLanes="A1_S1_0" intLanes="" shape="200.00,0.00 196.80,0.00 200.00,0.00"/>
    <junction id="S2" type="dead_end" x="400.00" y="0.00" incLanes="B1_S2_0" intLanes="" shape="400.00,0.00 396.80,0.00 400.00,0.00"/>
    <junction id="S3" type="dead_end" x="600.00" y="0.00" incLanes="C1_S3_0" intLanes="" shape="600.00,0.00 596.80,0.00 600.00,0.00"/>
    <junction id="S4" type="dead_end" x="800.00" y="0.00" incLanes="D1_S4_0" intLanes="" shape="800.00,0.00 796.80,0.00 800.00,0.00"/>
    <junction id="W1" type="dead_end" x="0.00" y="200.00" incLanes="A1_W1_0 A1_W1_1" intLanes="" shape="0.00,200.00 0.00,206.40 0.00,200.00"/>
    <junction id="W2" type="dead_end" x="0.00" y="400.00" incLanes="A2_W2_0 A2_W2_1" intLanes="" shape="0.00,400.00 0.00,406.40 0.00,400.00"/>
    <junction id="W3" type="dead_end" x="0.00" y="600.00" incLanes="A3_W3_0 A3_W3_1" intLanes="" shape="0.00,600.00 0.00,606.40 0.00,600.00"/>
    <junction id="W4" type="dead_end" x="0.00" y="800.00" incLanes="A4_W4_0 A4_W4_1" intLanes="" shape="0.00,800.00 0.00,806.40 0.00,800.00"/>

    <junction id=":A1_14_0" type="internal" x="199.06" y="204.89" incLanes=":A1_2_0 S1_A1_0" intLanes=":A1_4_0 :A1_4_1 :A1_6_0 :A1_7_0 :A1_8_0 :A1_11_0 :A1_11_1 :A1_13_0"/>
    <junction id=":A1_15_0" type="internal" x="203.56" y="200.89" incLanes=":A1_6_0 W1_A1_0 W1_A1_1" intLanes=":A1_1_0 :A1_2_0 :A1_8_0 :A1_9_0 :A1_10_0 :A1_11_0 :A1_11_1"/>
    <junction id=":A1_16_0" type="internal" x="200.94" y="195.11" incLanes=":A1_9_0 A2_A1_0" intLanes=":A1_0_0 :A1_1_0 :A1_4_0 :A1_4_1 :A1_6_0 :A1_11_0 :A1_11_1 :A1_13_0"/>
    <junction id=":A1_17_0" type="internal" x="196.44" y="199.11" incLanes=":A1_13_0 B1_A1_0 B1_A1_1" intLanes=":A1_1_0 :A1_2_0 :A1_3_0 :A1_4_0 :A1_4_1 :A1_8_0 :A1_9_0"/>
    <junction id=":A2_14_0" type="internal" x="199.06" y="404.89" incLanes=":A2_2_0 A1_A2_0" intLanes=":A2_4_0 :A2_4_1 :A2_6_0 :A2_7_0 :A2_8_0 :A2_11_0 :A2_11_1 :A2_13_0"/>
    <junction id=":A2_15_0" type="internal" x="203.56" y="400.89" incLanes=":A2_6_0 W2_A2_0 W2_A2_1" intLanes=":A2_1_0 :A2_2_0 :A2_8_0 :A2_9_0 :A2_10_0 :A2_11_0 :A2_11_1"/>
    <junction id=":A2_16_0" type="internal" x="200.94" y="395.11" incLanes=":A2_9_0 A3_A2_0" intLanes=":A2_0_0 :A2_1_0 :A2_4_0 :A2_4_1 :A2_6_0 :A2_11_0 :A2_11_1 :A2_13_0"/>
    <junction id=":A2_17_0" type="internal" x="196.44" y="399.11" incLanes=":A2_13_0 B2_A2_0 B2_A2_1" intLanes=":A2_1_0 :A2_2_0 :A2_3_0 :A2_4_0 :A2_4_1 :A2_8_0 :A2_9_0"/>
    <junction id=":A3_14_0" type="internal" x="199.06" y="604.89" incLanes=":A3_2_0 A2_A3_0" intLanes=":A3_4_0 :A3_4_1 :A3_6_0 :A3_7_0 :A3_8_0 :A3_11_0 :A3_11_1 :A3_13_0"/>
    <junction id=":A3_15_0" type="internal" x="203.56" y="600.89" incLanes=":A3_6_0 W3_A3_0 W3_A3_1" intLanes=":A3_1_0 :A3_2_0 :A3_8_0 :A3_9_0 :A3_10_0 :A3_11_0 :A3_11_1"/>
    <junction id=":A3_16_0" type="internal" x="200.94" y="595.11" incLanes=":A3_9_0 A4_A3_0" intLanes=":A3_0_0 :A3_1_0 :A3_4_0 :A3_4_1 :A3_6_0 :A3_11_0 :A3_11_1 :A3_13_0"/>
    <junction id=":A3_17_0" type="internal" x="196.44" y="599.11" incLanes=":A3_13_0 B3_A3_0 B3_A3_1" intLanes=":A3_1_0 :A3_2_0 :A3_3_0 :A3_4_0 :A3_4_1 :A3_8_0 :A3_9_0"/>
    <junction id=":A4_14_0" type="internal" x="199.06" y="804.89" incLanes=":A4_2_0 A3_A4_0" intLanes=":A4_4_0 :A4_4_1 :A4_6_0 :A4_7_0 :A4_8_0 :A4_11_0 :A4_11_1 :A4_13_0"/>
    <junction id=":A4_15_0" type="internal" x="203.56" y="800.89" incLanes=":A4_6_0 W4_A4_0 W4_A4_1" intLanes=":A4_1_0 :A4_2_0 :A4_8_0 :A4_9_0 :A4_10_0 :A4_11_0 :A4_11_1"/>
    <junction id=":A4_16_0" type="internal" x="200.94" y="795.11" incLanes=":A4_9_0 N1_A4_0" intLanes=":A4_0_0 :A4_1_0 :A4_4_0 :A4_4_1 :A4_6_0 :A4_11_0 :A4_11_1 :A4_13_0"/>
    <junction id=":A4_17_0" type="internal" x="196.44" y="799.11" incLanes=":A4_13_0 B4_A4_0 B4_A4_1" intLanes=":A4_1_0 :A4_2_0 :A4_3_0 :A4_4_0 :A4_4_1 :A4_8_0 :A4_9_0"/>
    <junction id=":B1_14_0" type="internal" x="399.06" y="204.89" incLanes=":B1_2_0 S2_B1_0" intLanes=":B1_4_0 :B1_4_1 :B1_6_0 :B1_7_0 :B1_8_0 :B1_11_0 :B1_11_1 :B1_13_0"/>
    <junction id=":B1_15_0" type="internal" x="403.56" y="200.89" incLanes=":B1_6_0 A1_B1_0 A1_B1_1" intLanes=":B1_1_0 :B1_2_0 :B1_8_0 :B1_9_0 :B1_10_0 :B1_11_0 :B1_11_1"/>
    <junction id=":B1_16_0" type="internal" x="400.94" y="195.11" incLanes=":B1_9_0 B2_B1_0" intLanes=":B1_0_0 :B1_1_0 :B1_4_0 :B1_4_1 :B1_6_0 :B1_11_0 :B1_11_1 :B1_13_0"/>
    <junction id=":B1_17_0" type="internal" x="396.44" y="199.11" incLanes=":B1_13_0 C1_B1_0 C1_B1_1" intLanes=":B1_1_0 :B1_2_0 :B1_3_0 :B1_4_0 :B1_4_1 :B1_8_0 :B1_9_0"/>
    <junction id=":B2_14_0" type="internal" x="399.06" y="404.89" incLanes=":B2_2_0 B1_B2_0" intLanes=":B2_4_0 :B2_4_1 :B2_6_0 :B2_7_0 :B2_8_0 :B2_11_0 :B2_11_1 :B2_13_0"/>
    <junction id=":B2_15_0" type="internal" x="403.56" y="400.89" incLanes=":B2_6_0 A2_B2_0 A2_B2_1" intLanes=":B2_1_0 :B2_2_0 :B2_8_0 :B2_9_0 :B2_10_0 :B2_11_0 :B2_11_1"/>
    <junction id=":B2_16_0" type="internal" x="400.94" y="395.11" incLanes=":B2_9_0 B3_B2_0" intLanes=":B2_0_0 :B2_1_0 :B2_4_0 :B2_4_1 :B2_6_0 :B2_11_0 :B2_11_1 :B2_13_0"/>
    <junction id=":B2_17_0" type="internal" x="396.44" y="399.11" incLanes=":B2_13_0 C2_B2_0 C2_B2_1" intLanes=":B2_1_0 :B2_2_0 :B2_3_0 :B2_4_0 :B2_4_1 :B2_8_0 :B2_9_0"/>
    <junction id=":B3_14_0" type="internal" x="399.06" y="604.89" incLanes=":B3_2_0 B2_B3_0" intLanes=":B3_4_0 :B3_4_1 :B3_6_0 :B3_7_0 :B3_8_0 :B3_11_0 :B3_11_1 :B3_13_0"/>
    <junction id=":B3_15_0" type="internal" x="403.56" y="600.89" incLanes=":B3_6_0 A3_B3_0 A3_B3_1" intLanes=":B3_1_0 :B3_2_0 :B3_8_0 :B3_9_0 :B3_10_0 :B3_11_0 :B3_11_1"/>
    <junction id=":B3_16_0" type="internal" x="400.94" y="595.11" incLanes=":B3_9_0 B4_B3_0" intLanes=":B3_0_0 :B3_1_0 :B3_4_0 :B3_4_1 :B3_6_0 :B3_11_0 :B3_11_1 :B3_13_0"/>
    <junction id=":B3_17_0" type="internal" x="396.44" y="599.11" incLanes=":B3_13_0 C3_B3_0 C3_B3_1" intLanes=":B3_1_0 :B3_2_0 :B3_3_0 :B3_4_0 :B3_4_1 :B3_8_0 :B3_9_0"/>
    <junction id=":B4_14_0" type="internal" x="399.06" y="804.89" incLanes=":B4_2_0 B3_B4_0" intLanes=":B4_4_0 :B4_4_1 :B4_6_0 :B4_7_0 :B4_8_0 :B4_11_0 :B4_11_1 :B4_13_0"/>
    <junction id=":B4_15_0" type="internal" x="403.56" y="800.89" incLanes=":B4_6_0 A4_B4_0 A4_B4_1" intLanes=":B4_1_0 :B4_2_0 :B4_8_0 :B4_9_0 :B4_10_0 :B4_11_0 :B4_11_1"/>
    <junction id=":B4_16_0" type="internal" x="400.94" y="795.11" incLanes=":B4_9_0 N2_B4_0" intLanes=":B4_0_0 :B4_1_0 :B4_4_0 :B4_4_1 :B4_6_0 :B4_11_0 :B4_11_1 :B4_13_0"/>
    <junction id=":B4_17_0" type="internal" x="396.44" y="799.11" incLanes=":B4_13_0 C4_B4_0 C4_B4_1" intLanes=":B4_1_0 :B4_2_0 :B4_3_0 :B4_4_0 :B4_4_1 :B4_8_0 :B4_9_0"/>
    <junction id=":C1_14_0" type="internal" x="599.06" y="204.89" incLanes=":C1_2_0 S3_C1_0" intLanes=":C1_4_0 :C1_4_1 :C1_6_0 :C1_7_0 :C1_8_0 :C1_11_0 :C1_11_1 :C1_13_0"/>
    <junction id=":C1_15_0" type="internal" x="603.56" y="200.89" incLanes=":C1_6_0 B1_C1_0 B1_C1_1" intLanes=":C1_1_0 :C1_2_0 :C1_8_0 :C1_9_0 :C1_10_0 :C1_11_0 :C1_11_1"/>
    <junction id=":C1_16_0" type="internal" x="600.94" y="195.11" incLanes=":C1_9_0 C2_C1_0" intLanes=":C1_0_0 :C1_1_0 :C1_4_0 :C1_4_1 :C1_6_0 :C1_11_0 :C1_11_1 :C1_13_0"/>
    <junction id=":C1_17_0" type="internal" x="596.44" y="199.11" incLanes=":C1_13_0 D1_C1_0 D1_C1_1" intLanes=":C1_1_0 :C1_2_0 :C1_3_0 :C1_4_0 :C1_4_1 :C1_8_0 :C1_9_0"/>
    <junction id=":C2_14_0" type="internal" x="599.06" y="404.89" incLanes=":C2_2_0 C1_C2_0" intLanes=":C2_4_0 :C2_4_1 :C2_6_0 :C2_7_0 :C2_8_0 :C2_11_0 :C2_11_1 :C2_13_0"/>
    <junction id=":C2_15_0" type="internal" x="603.56" y="400.89" incLanes=":C2_6_0 B2_C2_0 B2_C2_1" intLanes=":C2_1_0 :C2_2_0 :C2_8_0 :C2_9_0 :C2_10_0 :C2_11_0 :C2_11_1"/>
    <junction id=":C2_16_0" type="internal" x="600.94" y="395.11" incLanes=":C2_9_0 C3_C2_0" intLanes=":C2_0_0 :C2_1_0 :C2_4_0 :C2_4_1 :C2_6_0 :C2_11_0 :C2_11_1 :C2_13_0"/>
    <junction id=":C2_17_0" type="internal" x="596.44" y="399.11" incLanes=":C2_13_0 D2_C2_0 D2_C2_1" intLanes=":C2_1_0 :C2_2_0 :C2_3_0 :C2_4_0 :C2_4_1 :C2_8_0 :C2_9_0"/>
    <junction id=":C3_14_0" type="internal" x="599.06" y="604.89" incLanes=":C3_2_0 C2_C3_0" intLanes=":C3_4_0 :C3_4_1 :C3_6_0 :C3_7_0 :C3_8_0 :C3_11_0 :C3_11_1 :C3_13_0"/>
    <junction id=":C3_15_0" type="internal" x="603.56" y="600.89" incLanes=":C3_6_0 B3_C3_0 B3_C3_1" intLanes=":C3_1_0 :C3_2_0 :C3_8_0 :C3_9_0 :C3_10_0 :C3_11_0 :C3_11_1"/>
    <junction id=":C3_16_0" type="internal" x="600.94" y="595.11" incLanes=":C3_9_0 C4_C3_0" intLanes=":C3_0_0 :C3_1_0 :C3_4_0 :C3_4_1 :C3_6_0 :C3_11_0 :C3_11_1 :C3_13_0"/>
    <junction id=":C3_17_0" type="internal" x="596.44" y="599.11" incLanes=":C3_13_0 D3_C3_0 D3_C3_1" intLanes=":C3_1_0 :C3_2_0 :C3_3_0 :C3_4_0 :C3_4_1 :C3_8_0 :C3_9_0"/>
    <junction id=":C4_14_0" type="internal" x="599.06" y="804.89" incLanes=":C4_2_0 C3_C4_0" intLanes=":C4_4_0 :C4_4_1 :C4_6_0 :C4_7_0 :C4_8_0 :C4_11_0 :C4_11_1 :C4_13_0"/>
    <junction id=":C4_15_0" type="internal" x="603.56" y="800.89" incLanes=":C4_6_0 B4_C4_0 B4_C4_1" intLanes=":C4_1_0 :C4_2_0 :C4_8_0 :C4_9_0 :C4_10_0 :C4_11_0 :C4_11_1"/>
    <junction id=":C4_16_0" type="internal" x="600.94" y="795.11" incLanes=":C4_9_0 N3_C4_0" intLanes=":C4_0_0 :C4_1_0 :C4_4_0 :C4_4_1 :C4_6_0 :C4_11_0 :C4_11_1 :C4_13_0"/>
    <junction id=":C4_17_0" type="internal" x="596.44" y="799.11" incLanes=":C4_13_0 D4_C4_0 D4_C4_1" intLanes=":C4_1_0 :C4_2_0 :C4_3_0 :C4_4_0 :C4_4_1 :C4_8_0 :C4_9_0"/>
    <junction id=":D1_14_0" type="internal" x="799.06" y="204.89" incLanes=":D1_2_0 S4_D1_0" intLanes=":D1_4_0 :D1_4_1 :D1_6_0 :D1_7_0 :D1_8_0 :D1_11_0 :D1_11_1 :D1_13_0"/>
    <junction id=":D1_15_0" type="internal" x="803.56" y="200.89" incLanes=":D1_6_0 C1_D1_0 C1_D1_1" intLanes=":D1_1_0 :D1_2_0 :D1_8_0 :D1_9_0 :D1_10_0 :D1_11_0 :D1_11_1"/>
    <junction id=":D1_16_0" type="internal" x="800.94" y="195.11" incLanes=":D1_9_0 D2_D1_0" intLanes=":D1_0_0 :D1_1_0 :D1_4_0 :D1_4_1 :D1_6_0 :D1_11_0 :D1_11_1 :D1_13_0"/>
    <junction id=":D1_17_0" type="internal" x="796.44" y="199.11" incLanes=":D1_13_0 E1_D1_0 E1_D1_1" intLanes=":D1_1_0 :D1_2_0 :D1_3_0 :D1_4_0 :D1_4_1 :D1_8_0 :D1_9_0"/>
    <junction id=":D2_14_0" type="internal" x="799.06" y="404.89" incLanes=":D2_2_0 D1_D2_0" intLanes=":D2_4_0 :D2_4_1 :D2_6_0 :D2_7_0 :D2_8_0 :D2_11_0 :D2_11_1 :D2_13_0"/>
    <junction id=":D2_15_0" type="internal" x="803.56" y="400.89" incLanes=":D2_6_0 C2_D2_0 C2_D2_1" intLanes=":D2_1_0 :D2_2_0 :D2_8_0 :D2_9_0 :D2_10_0 :D2_11_0 :D2_11_1"/>
    <junction id=":D2_16_0" type="internal" x="800.94" y="395.11" incLanes=":D2_9_0 D3_D2_0" intLanes=":D2_0_0 :D2_1_0 :D2_4_0 :D2_4_1 :D2_6_0 :D2_11_0 :D2_11_1 :D2_13_0"/>
    <junction id=":D2_17_0" type="internal" x="796.44" y="399.11" incLanes=":D2_13_0 E2_D2_0 E2_D2_1" intLanes=":D2_1_0 :D2_2_0 :D2_3_0 :D2_4_0 :D2_4_1 :D2_8_0 :D2_9_0"/>
    <junction id=":D3_14_0" type="internal" x="799.06" y="604.89" incLanes=":D3_2_0 D2_D3_0" intLanes=":D3_4_0 :D3_4_1 :D3_6_0 :D3_7_0 :D3_8_0 :D3_11_0 :D3_11_1 :D3_13_0"/>
    <junction id=":D3_15_0" type="internal" x="803.56" y="600.89" incLanes=":D3_6_0 C3_D3_0 C3_D3_1" intLanes=":D3_1_0 :D3_2_0 :D3_8_0 :D3_9_0 :D3_10_0 :D3_11_0 :D3_11_1"/>
    <junction id=":D3_16_0" type="internal" x="800.94" y="595.11" incLanes=":D3_9_0 D4_D3_0" intLanes=":D3_0_0 :D3_1_0 :D3_4_0 :D3_4_1 :D3_6_0 :D3_11_0 :D3_11_1 :D3_13_0"/>
    <junction id=":D3_17_0" type="internal" x="796.44" y="599.11" incLanes=":D3_13_0 E3_D3_0 E3_D3_1" intLanes=":D3_1_0 :D3_2_0 :D3_3_0 :D3_4_0 :D3_4_1 :D3_8_0 :D3_9_0"/>
    <junction id=":D4_14_0" type="internal" x="799.06" y="804.89" incLanes=":D4_2_0 D3_D4_0" intLanes=":D4_4_0 :D4_4_1 :D4_6_0 :D4_7_0 :D4_8_0 :D4_11_0 :D4_11_1 :D4_13_0"/>
    <junction id=":D4_15_0" type="internal" x="803.56" y="800.89" incLanes=":D4_6_0 C4_D4_0 C4_D4_1" intLanes=":D4_1_0 :D4_2_0 :D4_8_0 :D4_9_0 :D4_10_0 :D4_11_0 :D4_11_1"/>
    <junction id=":D4_16_0" type="internal" x="800.94" y="795.11" incLanes=":D4_9_0 N4_D4_0" intLanes=":D4_0_0 :D4_1_0 :D4_4_0 :D4_4_1 :D4_6_0 :D4_11_0 :D4_11_1 :D4_13_0"/>
    <junction id=":D4_17_0" type="internal" x="796.44" y="799.11" incLanes=":D4_13_0 E4_D4_0 E4_D4_1" intLanes=":D4_1_0 :D4_2_0 :D4_3_0 :D4_4_0 :D4_4_1 :D4_8_0 :D4_9_0"/>

    <connection from="A1_A2" to="A2_B2" fromLane="0" toLane="0" via=":A2_7_0" tl="A2" linkIndex="7" dir="r" state="o"/>
    <connection from="A1_A2" to="A2_A3" fromLane="0" toLane="0" via=":A2_8_0" tl="A2" linkIndex="8" dir="s" state="o"/>
    <connection from="A1_A2" to="A2_W2" fromLane="0" toLane="1" via=":A2_9_0" tl="A2" linkIndex="9" dir="l" state="o"/>
    <connection from="A1_B1" to="B1_S2" fromLane="0" toLane="0" via=":B1_10_0" tl="B1" linkIndex="10" dir="r" state="O"/>
    <connection from="A1_B1" to="B1_C1" fromLane="0" toLane="0" via=":B1_11_0" tl="B1" linkIndex="11" dir="s" state="O"/>
    <connection from="A1_B1" to="B1_C1" fromLane="1" toLane="1" via=":B1_11_1" tl="B1" linkIndex="12" dir="s" state="O"/>
    <connection from="A1_B1" to="B1_B2" fromLane="1" toLane="0" via=":B1_13_0" tl="B1" linkIndex="13" dir="l" state="o"/>
    <connection from="A2_A1" to="A1_W1" fromLane="0" toLane="0" via=":A1_0_0" tl="A1" linkIndex="0" dir="r" state="o"/>
    <connection from="A2_A1" to="A1_S1" fromLane="0" toLane="0" via=":A1_1_0" tl="A1" linkIndex="1" dir="s" state="o"/>
    <connection from="A2_A1" to="A1_B1" fromLane="0" toLane="1" via=":A1_2_0" tl="A1" linkIndex="2" dir="l" state="o"/>
    <connection from="A2_A3" to="A3_B3" fromLane="0" toLane="0" via=":A3_7_0" tl="A3" linkIndex="7" dir="r" state="o"/>
    <connection from="A2_A3" to="A3_A4" fromLane="0" toLane="0" via=":A3_8_0" tl="A3" linkIndex="8" dir="s" state="o"/>
    <connection from="A2_A3" to="A3_W3" fromLane="0" toLane="1" via=":A3_9_0" tl="A3" linkIndex="9" dir="l" state="o"/>
    <connection from="A2_B2" to="B2_B1" fromLane="0" toLane="0" via=":B2_10_0" tl="B2" linkIndex="10" dir="r" state="O"/>
    <connection from="A2_B2" to="B2_C2" fromLane="0" toLane="0" via=":B2_11_0" tl="B2" linkIndex="11" dir="s" state="O"/>
    <connection from="A2_B2" to="B2_C2" fromLane="1" toLane="1" via=":B2_11_1" tl="B2" linkIndex="12" dir="s" state="O"/>
    <connection from="A2_B2" to="B2_B3" fromLane="1" toLane="0" via=":B2_13_0" tl="B2" linkIndex="13" dir="l" state="o"/>
    <connection from="A3_A2" to="A2_W2" fromLane="0" toLane="0" via=":A2_0_0" tl="A2" linkIndex="0" dir="r" state="o"/>
    <connection from="A3_A2" to="A2_A1" fromLane="0" toLane="0" via=":A2_1_0" tl="A2" linkIndex="1" dir="s" state="o"/>
    <connection from="A3_A2" to="A2_B2" fromLane="0" toLane="1" via=":A2_2_0" tl="A2" linkIndex="2" dir="l" state="o"/>
    <connection from="A3_A4" to="A4_B4" fromLane="0" toLane="0" via=":A4_7_0" tl="A4" linkIndex="7" dir="r" state="o"/>
    <connection from="A3_A4" to="A4_N1" fromLane="0" toLane="0" via=":A4_8_0" tl="A4" linkIndex="8" dir="s" state="o"/>
    <connection from="A3_A4" to="A4_W4" fromLane="0" toLane="1" via=":A4_9_0" tl="A4" linkIndex="9" dir="l" state="o"/>
    <connection from="A3_B3" to="B3_B2" fromLane="0" toLane="0" via=":B3_10_0" tl="B3" linkIndex="10" dir="r" state="O"/>
    <connection from="A3_B3" to="B3_C3" fromLane="0" toLane="0" via=":B3_11_0" tl="B3" linkIndex="11" dir="s" state="O"/>
    <connection from="A3_B3" to="B3_C3" fromLane="1" toLane="1" via=":B3_11_1" tl="B3" linkIndex="12" dir="s" state="O"/>
    <connection from="A3_B3" to="B3_B4" fromLane="1" toLane="0" via=":B3_13_0" tl="B3" linkIndex="13" dir="l" state="o"/>
    <connection from="A4_A3" to="A3_W3" fromLane="0" toLane="0" via=":A3_0_0" tl="A3" linkIndex="0" dir="r" state="o"/>
    <connection from="A4_A3" to="A3_A2" fromLane="0" toLane="0" via=":A3_1_0" tl="A3" linkIndex="1" dir="s" state="o"/>
    <connection from="A4_A3" to="A3_B3" fromLane="0" toLane="1" via=":A3_2_0" tl="A3" linkIndex="2" dir="l" state="o"/>
    <connection from="A4_B4" to="B4_B3" fromLane="0" toLane="0" via=":B4_10_0" tl="B4" linkIndex="10" dir="r" state="O"/>
    <connection from="A4_B4" to="B4_C4" fromLane="0" toLane="0" via=":B4_11_0" tl="B4" linkIndex="11" dir="s" state="O"/>
    <connection from="A4_B4" to="B4_C4" fromLane="1" toLane="1" via=":B4_11_1" tl="B4" linkIndex="12" dir="s" state="O"/>
    <connection from="A4_B4" to="B4_N2" fromLane="1" toLane="0" via=":B4_13_0" tl="B4" linkIndex="13" dir="l" state="o"/>
    <connection from="B1_A1" to="A1_A2" fromLane="0" toLane="0" via=":A1_3_0" tl="A1" linkIndex="3" dir="r" state="O"/>
    <connection from="B1_A1" to="A1_W1" fromLane="0" toLane="0" via=":A1_4_0" tl="A1" linkIndex="4" dir="s" state="O"/>
    <connection from="B1_A1" to="A1_W1" fromLane="1" toLane="1" via=":A1_4_1" tl="A1" linkIndex="5" dir="s" state="O"/>
    <connection from="B1_A1" to="A1_S1" fromLane="1" toLane="0" via=":A1_6_0" tl="A1" linkIndex="6" dir="l" state="o"/>
    <connection from="B1_B2" to="B2_C2" fromLane="0" toLane="0" via=":B2_7_0" tl="B2" linkIndex="7" dir="r" state="o"/>
    <connection from="B1_B2" to="B2_B3" fromLane="0" toLane="0" via=":B2_8_0" tl="B2" linkIndex="8" dir="s" state="o"/>
    <connection from="B1_B2" to="B2_A2" fromLane="0" toLane="1" via=":B2_9_0" tl="B2" linkIndex="9" dir="l" state="o"/>
    <connection from="B1_C1" to="C1_S3" fromLane="0" toLane="0" via=":C1_10_0" tl="C1" linkIndex="10" dir="r" state="O"/>
    <connection from="B1_C1" to="C1_D1" fromLane="0" toLane="0" via=":C1_11_0" tl="C1" linkIndex="11" dir="s" state="O"/>
    <connection from="B1_C1" to="C1_D1" fromLane="1" toLane="1" via=":C1_11_1" tl="C1" linkIndex="12" dir="s" state="O"/>
    <connection from="B1_C1" to="C1_C2" fromLane="1" toLane="0" via=":C1_13_0" tl="C1" linkIndex="13" dir="l" state="o"/>
    <connection from="B2_A2" to="A2_A3" fromLane="0" toLane="0" via=":A2_3_0" tl="A2" linkIndex="3" dir="r" state="O"/>
    <connection from="B2_A2" to="A2_W2" fromLane="0" toLane="0" via=":A2_4_0" tl="A2" linkIndex="4" dir="s" state="O"/>
    <connection from="B2_A2" to="A2_W2" fromLane="1" toLane="1" via=":A2_4_1" tl="A2" linkIndex="5" dir="s" state="O"/>
    <connection from="B2_A2" to="A2_A1" fromLane="1" toLane="0" via=":A2_6_0" tl="A2" linkIndex="6" dir="l" state="o"/>
    <connection from="B2_B1" to="B1_A1" fromLane="0" toLane="0" via=":B1_0_0" tl="B1" linkIndex="0" dir="r" state="o"/>
    <connection from="B2_B1" to="B1_S2" fromLane="0" toLane="0" via=":B1_1_0" tl="B1" linkIndex="1" dir="s" state="o"/>
    <connection from="B2_B1" to="B1_C1" fromLane="0" toLane="1" via=":B1_2_0" tl="B1" linkIndex="2" dir="l" state="o"/>
    <connection from="B2_B3" to="B3_C3" fromLane="0" toLane="0" via=":B3_7_0" tl="B3" linkIndex="7" dir="r" state="o"/>
    <connection from="B2_B3" to="B3_B4" fromLane="0" toLane="0" via=":B3_8_0" tl="B3" linkIndex="8" dir="s" state="o"/>
    <connection from="B2_B3" to="B3_A3" fromLane="0" toLane="1" via=":B3_9_0" tl="B3" linkIndex="9" dir="l" state="o"/>
    <connection from="B2_C2" to="C2_C1" fromLane="0" toLane="0" via=":C2_10_0" tl="C2" linkIndex="10" dir="r" state="O"/>
    <connection from="B2_C2" to="C2_D2" fromLane="0" toLane="0" via=":C2_11_0" tl="C2" linkIndex="11" dir="s" state="O"/>
    <connection from="B2_C2" to="C2_D2" fromLane="1" toLane="1" via=":C2_11_1" tl="C2" linkIndex="12" dir="s" state="O"/>
    <connection from="B2_C2" to="C2_C3" fromLane="1" toLane="0" via=":C2_13_0" tl="C2" linkIndex="13" dir="l" state="o"/>
    <connection from="B3_A3" to="A3_A4" fromLane="0" toLane="0" via=":A3_3_0" tl="A3" linkIndex="3" dir="r" state="O"/>
    <connection from="B3_A3" to="A3_W3" fromLane="0" toLane="0" via=":A3_4_0" tl="A3" linkIndex="4" dir="s" state="O"/>
    <connection from="B3_A3" to="A3_W3" fromLane="1" toLane="1" via=":A3_4_1" tl="A3" linkIndex="5" dir="s" state="O"/>
    <connection from="B3_A3" to="A3_A2" fromLane="1" toLane="0" via=":A3_6_0" tl="A3" linkIndex="6" dir="l" state="o"/>
    <connection from="B3_B2" to="B2_A2" fromLane="0" toLane="0" via=":B2_0_0" tl="B2" linkIndex="0" dir="r" state="o"/>
    <connection from="B3_B2" to="B2_B1" fromLane="0" toLane="0" via=":B2_1_0" tl="B2" linkIndex="1" dir="s" state="o"/>
    <connection from="B3_B2" to="B2_C2" fromLane="0" toLane="1" via=":B2_2_0" tl="B2" linkIndex="2" dir="l" state="o"/>
    <connection from="B3_B4" to="B4_C4" fromLane="0" toLane="0" via=":B4_7_0" tl="B4" linkIndex="7" dir="r" state="o"/>
    <connection from="B3_B4" to="B4_N2" fromLane="0" toLane="0" via=":B4_8_0" tl="B4" linkIndex="8" dir="s" state="o"/>
    <connection from="B3_B4" to="B4_A4" fromLane="0" toLane="1" via=":B4_9_0" tl="B4" linkIndex="9" dir="l" state="o"/>
    <connection from="B3_C3" to="C3_C2" fromLane="0" toLane="0" via=":C3_10_0" tl="C3" linkIndex="10" dir="r" state="O"/>
    <connection from="B3_C3" to="C3_D3" fromLane="0" toLane="0" via=":C3_11_0" tl="C3" linkIndex="11" dir="s" state="O"/>
    <connection from="B3_C3" to="C3_D3" fromLane="1" toLane="1" via=":C3_11_1" tl="C3" linkIndex="12" dir="s" state="O"/>
    <connection from="B3_C3" to="C3_C4" fromLane="1" toLane="0" via=":C3_13_0" tl="C3" linkIndex="13" dir="l" state="o"/>
    <connection from="B4_A4" to="A4_N1" fromLane="0" toLane="0" via=":A4_3_0" tl="A4" linkIndex="3" dir="r" state="O"/>
    <connection from="B4_A4" to="A4_W4" fromLane="0" toLane="0" via=":A4_4_0" tl="A4" linkIndex="4" dir="s" state="O"/>
    <connection from="B4_A4" to="A4_W4" fromLane="1" toLane="1" via=":A4_4_1" tl="A4" linkIndex="5" dir="s" state="O"/>
    <connection from="B4_A4" to="A4_A3" fromLane="1" toLane="0" via=":A4_6_0" tl="A4" linkIndex="6" dir="l" state="o"/>
    <connection from="B4_B3" to="B3_A3" fromLane="0" toLane="0" via=":B3_0_0" tl="B3" linkIndex="0" dir="r" state="o"/>
    <connection from="B4_B3" to="B3_B2" fromLane="0" toLane="0" via=":B3_1_0" tl="B3" linkIndex="1" dir="s" state="o"/>
    <connection from="B4_B3" to="B3_C3" fromLane="0" toLane="1" via=":B3_2_0" tl="B3" linkIndex="2" dir="l" state="o"/>
    <connection from="B4_C4" to="C4_C3" fromLane="0" toLane="0" via=":C4_10_0" tl="C4" linkIndex="10" dir="r" state="O"/>
    <connection from="B4_C4" to="C4_D4" fromLane="0" toLane="0" via=":C4_11_0" tl="C4" linkIndex="11" dir="s" state="O"/>
    <connection from="B4_C4" to="C4_D4" fromLane="1" toLane="1" via=":C4_11_1" tl="C4" linkIndex="12" dir="s" state="O"/>
    <connection from="B4_C4" to="C4_N3" fromLane="1" toLane="0" via=":C4_13_0" tl="C4" linkIndex="13" dir="l" state="o"/>
    <connection from="C1_B1" to="B1_B2" fromLane="0" toLane="0" via=":B1_3_0" tl="B1" linkIndex="3" dir="r" state="O"/>
    <connection from="C1_B1" to="B1_A1" fromLane="0" toLane="0" via=":B1_4_0" tl="B1" linkIndex="4" dir="s" state="O"/>
    <connection from="C1_B1" to="B1_A1" fromLane="1" toLane="1" via=":B1_4_1" tl="B1" linkIndex="5" dir="s" state="O"/>
    <connection from="C1_B1" to="B1_S2" fromLane="1" toLane="0" via=":B1_6_0" tl="B1" linkIndex="6" dir="l" state="o"/>
    <connection from="C1_C2" to="C2_D2" fromLane="0" toLane="0" via=":C2_7_0" tl="C2" linkIndex="7" dir="r" state="o"/>
    <connection from="C1_C2" to="C2_C3" fromLane="0" toLane="0" via=":C2_8_0" tl="C2" linkIndex="8" dir="s" state="o"/>
    <connection from="C1_C2" to="C2_B2" fromLane="0" toLane="1" via=":C2_9_0" tl="C2" linkIndex="9" dir="l" state="o"/>
    <connection from="C1_D1" to="D1_S4" fromLane="0" toLane="0" via=":D1_10_0" tl="D1" linkIndex="10" dir="r" state="O"/>
    <connection from="C1_D1" to="D1_E1" fromLane="0" toLane="0" via=":D1_11_0" tl="D1" linkIndex="11" dir="s" state="O"/>
    <connection from="C1_D1" to="D1_E1" fromLane="1" toLane="1" via=":D1_11_1" tl="D1" linkIndex="12" dir="s" state="O"/>
    <connection from="C1_D1" to="D1_D2" fromLane="1" toLane="0" via=":D1_13_0" tl="D1" linkIndex="13" dir="l" state="o"/>
    <connection from="C2_B2" to="B2_B3" fromLane="0" toLane="0" via=":B2_3_0" tl="B2" linkIndex="3" dir="r" state="O"/>
    <connection from="C2_B2" to="B2_A2" fromLane="0" toLane="0" via=":B2_4_0" tl="B2" linkIndex="4" dir="s" state="O"/>
    <connection from="C2_B2" to="B2_A2" fromLane="1" toLane="1" via=":B2_4_1" tl="B2" linkIndex="5" dir="s" state="O"/>
    <connection from="C2_B2" to="B2_B1" fromLane="1" toLane="0" via=":B2_6_0" tl="B2" linkIndex="6" dir="l" state="o"/>
    <connection from="C2_C1" to="C1_B1" fromLane="0" toLane="0" via=":C1_0_0" tl="C1" linkIndex="0" dir="r" state="o"/>
    <connection from="C2_C1" to="C1_S3" fromLane="0" toLane="0" via=":C1_1_0" tl="C1" linkIndex="1" dir="s" state="o"/>
    <connection from="C2_C1" to="C1_D1" fromLane="0" toLane="1" via=":C1_2_0" tl="C1" linkIndex="2" dir="l" state="o"/>
    <connection from="C2_C3" to="C3_D3" fromLane="0" toLane="0" via=":C3_7_0" tl="C3" linkIndex="7" dir="r" state="o"/>
    <connection from="C2_C3" to="C3_C4" fromLane="0" toLane="0" via=":C3_8_0" tl="C3" linkIndex="8" dir="s" state="o"/>
    <connection from="C2_C3" to="C3_B3" fromLane="0" toLane="1" via=":C3_9_0" tl="C3" linkIndex="9" dir="l" state="o"/>
    <connection from="C2_D2" to="D2_D1" fromLane="0" toLane="0" via=":D2_10_0" tl="D2" linkIndex="10" dir="r" state="O"/>
    <connection from="C2_D2" to="D2_E2" fromLane="0" toLane="0" via=":D2_11_0" tl="D2" linkIndex="11" dir="s" state="O"/>
    <connection from="C2_D2" to="D2_E2" fromLane="1" toLane="1" via=":D2_11_1" tl="D2" linkIndex="12" dir="s" state="O"/>
    <connection from="C2_D2" to="D2_D3" fromLane="1" toLane="0" via=":D2_13_0" tl="D2" linkIndex="13" dir="l" state="o"/>
    <connection from="C3_B3" to="B3_B4" fromLane="0" toLane="0" via=":B3_3_0" tl="B3" linkIndex="3" dir="r" state="O"/>
    <connection from="C3_B3" to="B3_A3" fromLane="0" toLane="0" via=":B3_4_0" tl="B3" linkIndex="4" dir="s" state="O"/>
    <connection from="C3_B3" to="B3_A3" fromLane="1" toLane="1" via=":B3_4_1" tl="B3" linkIndex="5" dir="s" state="O"/>
    <connection from="C3_B3" to="B3_B2" fromLane="1" toLane="0" via=":B3_6_0" tl="B3" linkIndex="6" dir="l" state="o"/>
    <connection from="C3_C2" to="C2_B2" fromLane="0" toLane="0" via=":C2_0_0" tl="C2" linkIndex="0" dir="r" state="o"/>
    <connection from="C3_C2" to="C2_C1" fromLane="0" toLane="0" via=":C2_1_0" tl="C2" linkIndex="1" dir="s" state="o"/>
    <connection from="C3_C2" to="C2_D2" fromLane="0" toLane="1" via=":C2_2_0" tl="C2" linkIndex="2" dir="l" state="o"/>
    <connection from="C3_C4" to="C4_D4" fromLane="0" toLane="0" via=":C4_7_0" tl="C4" linkIndex="7" dir="r" state="o"/>
    <connection from="C3_C4" to="C4_N3" fromLane="0" toLane="0" via=":C4_8_0" tl="C4" linkIndex="8" dir="s" state="o"/>
    <connection from="C3_C4" to="C4_B4" fromLane="0" toLane="1" via=":C4_9_0" tl="C4" linkIndex="9" dir="l" state="o"/>
    <connection from="C3_D3" to="D3_D2" fromLane="0" toLane="0" via=":D3_10_0" tl="D3" linkIndex="10" dir="r" state="O"/>
    <connection from="C3_D3" to="D3_E3" fromLane="0" toLane="0" via=":D3_11_0" tl="D3" linkIndex="11" dir="s" state="O"/>
    <connection from="C3_D3" to="D3_E3" fromLane="1" toLane="1" via=":D3_11_1" tl="D3" linkIndex="12" dir="s" state="O"/>
    <connection from="C3_D3" to="D3_D4" fromLane="1" toLane="0" via=":D3_13_0" tl="D3" linkIndex="13" dir="l" state="o"/>
    <connection from="C4_B4" to="B4_N2" fromLane="0" toLane="0" via=":B4_3_0" tl="B4" linkIndex="3" dir="r" state="O"/>
    <connection from="C4_B4" to="B4_A4" fromLane="0" toLane="0" via=":B4_4_0" tl="B4" linkIndex="4" dir="s" state="O"/>
    <connection from="C4_B4" to="B4_A4" fromLane="1" toLane="1" via=":B4_4_1" tl="B4" linkIndex="5" dir="s" state="O"/>
    <connection from="C4_B4" to="B4_B3" fromLane="1" toLane="0" via=":B4_6_0" tl="B4" linkIndex="6" dir="l" state="o"/>
    <connection from="C4_C3" to="C3_B3" fromLane="0" toLane="0" via=":C3_0_0" tl="C3" linkIndex="0" dir="r" state="o"/>
    <connection from="C4_C3" to="C3_C2" fromLane="0" toLane="0" via=":C3_1_0" tl="C3" linkIndex="1" dir="s" state="o"/>
    <connection from="C4_C3" to="C3_D3" fromLane="0" toLane="1" via=":C3_2_0" tl="C3" linkIndex="2" dir="l" state="o"/>
    <connection from="C4_D4" to="D4_D3" fromLane="0" toLane="0" via=":D4_10_0" tl="D4" linkIndex="10" dir="r" state="O"/>
    <connection from="C4_D4" to="D4_E4" fromLane="0" toLane="0" via=":D4_11_0" tl="D4" linkIndex="11" dir="s" state="O"/>
    <connection from="C4_D4" to="D4_E4" fromLane="1" toLane="1" via=":D4_11_1" tl="D4" linkIndex="12" dir="s" state="O"/>
    <connection from="C4_D4" to="D4_N4" fromLane="1" toLane="0" via=":D4_13_0" tl="D4" linkIndex="13" dir="l" state="o"/>
    <connection from="D1_C1" to="C1_C2" fromLane="0" toLane="0" via=":C1_3_0" tl="C1" linkIndex="3" dir="r" state="O"/>
    <connection from="D1_C1" to="C1_B1" fromLane="0" toLane="0" via=":C1_4_0" tl="C1" linkIndex="4" dir="s" state="O"/>
    <connection from="D1_C1" to="C1_B1" fromLane="1" toLane="1" via=":C1_4_1" tl="C1" linkIndex="5" dir="s" state="O"/>
    <connection from="D1_C1" to="C1_S3" fromLane="1" toLane="0" via=":C1_6_0" tl="C1" linkIndex="6" dir="l" state="o"/>
    <connection from="D1_D2" to="D2_E2" fromLane="0" toLane="0" via=":D2_7_0" tl="D2" linkIndex="7" dir="r" state="o"/>
    <connection from="D1_D2" to="D2_D3" fromLane="0" toLane="0" via=":D2_8_0" tl="D2" linkIndex="8" dir="s" state="o"/>
    <connection from="D1_D2" to="D2_C2" fromLane="0" toLane="1" via=":D2_9_0" tl="D2" linkIndex="9" dir="l" state="o"/>
    <connection from="D2_C2" to="C2_C3" fromLane="0" toLane="0" via=":C2_3_0" tl="C2" linkIndex="3" dir="r" state="O"/>
    <connection from="D2_C2" to="C2_B2" fromLane="0" toLane="0" via=":C2_4_0" tl="C2" linkIndex="4" dir="s" state="O"/>
    <connection from="D2_C2" to="C2_B2" fromLane="1" toLane="1" via=":C2_4_1" tl="C2" linkIndex="5" dir="s" state="O"/>
    <connection from="D2_C2" to="C2_C1" fromLane="1" toLane="0" via=":C2_6_0" tl="C2" linkIndex="6" dir="l" state="o"/>
    <connection from="D2_D1" to="D1_C1" fromLane="0" toLane="0" via=":D1_0_0" tl="D1" linkIndex="0" dir="r" state="o"/>
    <connection from="D2_D1" to="D1_S4" fromLane="0" toLane="0" via=":D1_1_0" tl="D1" linkIndex="1" dir="s" state="o"/>
    <connection from="D2_D1" to="D1_E1" fromLane="0" toLane="1" via=":D1_2_0" tl="D1" linkIndex="2" dir="l" state="o"/>
    <connection from="D2_D3" to="D3_E3" fromLane="0" toLane="0" via=":D3_7_0" tl="D3" linkIndex="7" dir="r" state="o"/>
    <connection from="D2_D3" to="D3_D4" fromLane="0" toLane="0" via=":D3_8_0" tl="D3" linkIndex="8" dir="s" state="o"/>
    <connection from="D2_D3" to="D3_C3" fromLane="0" toLane="1" via=":D3_9_0" tl="D3" linkIndex="9" dir="l" state="o"/>
    <connection from="D3_C3" to="C3_C4" fromLane="0" toLane="0" via=":C3_3_0" tl="C3" linkIndex="3" dir="r" state="O"/>
    <connection from="D3_C3" to="C3_B3" fromLane="0" toLane="0" via=":C3_4_0" tl="C3" linkIndex="4" dir="s" state="O"/>
    <connection from="D3_C3" to="C3_B3" fromLane="1" toLane="1" via=":C3_4_1" tl="C3" linkIndex="5" dir="s" state="O"/>
    <connection from="D3_C3" to="C3_C2" fromLane="1" toLane="0" via=":C3_6_0" tl="C3" linkIndex="6" dir="l" state="o"/>
    <connection from="D3_D2" to="D2_C2" fromLane="0" toLane="0" via=":D2_0_0" tl="D2" linkIndex="0" dir="r" state="o"/>
    <connection from="D3_D2" to="D2_D1" fromLane="0" toLane="0" via=":D2_1_0" tl="D2" linkIndex="1" dir="s" state="o"/>
    <connection from="D3_D2" to="D2_E2" fromLane="0" toLane="1" via=":D2_2_0" tl="D2" linkIndex="2" dir="l" state="o"/>
    <connection from="D3_D4" to="D4_E4" fromLane="0" toLane="0" via=":D4_7_0" tl="D4" linkIndex="7" dir="r" state="o"/>
    <connection from="D3_D4" to="D4_N4" fromLane="0" toLane="0" via=":D4_8_0" tl="D4" linkIndex="8" dir="s" state="o"/>
    <connection from="D3_D4" to="D4_C4" fromLane="0" toLane="1" via=":D4_9_0" tl="D4" linkIndex="9" dir="l" state="o"/>
    <connection from="D4_C4" to="C4_N3" fromLane="0" toLane="0" via=":C4_3_0" tl="C4" linkIndex="3" dir="r" state="O"/>
    <connection from="D4_C4" to="C4_B4" fromLane="0" toLane="0" via=":C4_4_0" tl="C4" linkIndex="4" dir="s" state="O"/>
    <connection from="D4_C4" to="C4_B4" fromLane="1" toLane="1" via=":C4_4_1" tl="C4" linkIndex="5" dir="s" state="O"/>
    <connection from="D4_C4" to="C4_C3" fromLane="1" toLane="0" via=":C4_6_0" tl="C4" linkIndex="6" dir="l" state="o"/>
    <connection from="D4_D3" to="D3_C3" fromLane="0" toLane="0" via=":D3_0_0" tl="D3" linkIndex="0" dir="r" state="o"/>
    <connection from="D4_D3" to="D3_D2" fromLane="0" toLane="0" via=":D3_1_0" tl="D3" linkIndex="1" dir="s" state="o"/>
    <connection from="D4_D3" to="D3_E3" fromLane="0" toLane="1" via=":D3_2_0" tl="D3" linkIndex="2" dir="l" state="o"/>
    <connection from="E1_D1" to="D1_D2" fromLane="0" toLane="0" via=":D1_3_0" tl="D1" linkIndex="3" dir="r" state="O"/>
    <connection from="E1_D1" to="D1_C1" fromLane="0" toLane="0" via=":D1_4_0" tl="D1" linkIndex="4" dir="s" state="O"/>
    <connection from="E1_D1" to="D1_C1" fromLane="1" toLane="1" via=":D1_4_1" tl="D1" linkIndex="5" dir="s" state="O"/>
    <connection from="E1_D1" to="D1_S4" fromLane="1" toLane="0" via=":D1_6_0" tl="D1" linkIndex="6" dir="l" state="o"/>
    <connection from="E2_D2" to="D2_D3" fromLane="0" toLane="0" via=":D2_3_0" tl="D2" linkIndex="3" dir="r" state="O"/>
    <connection from="E2_D2" to="D2_C2" fromLane="0" toLane="0" via=":D2_4_0" tl="D2" linkIndex="4" dir="s" state="O"/>
    <connection from="E2_D2" to="D2_C2" fromLane="1" toLane="1" via=":D2_4_1" tl="D2" linkIndex="5" dir="s" state="O"/>
    <connection from="E2_D2" to="D2_D1" fromLane="1" toLane="0" via=":D2_6_0" tl="D2" linkIndex="6" dir="l" state="o"/>
    <connection from="E3_D3" to="D3_D4" fromLane="0" toLane="0" via=":D3_3_0" tl="D3" linkIndex="3" dir="r" state="O"/>
    <connection from="E3_D3" to="D3_C3" fromLane="0" toLane="0" via=":D3_4_0" tl="D3" linkIndex="4" dir="s" state="O"/>
    <connection from="E3_D3" to="D3_C3" fromLane="1" toLane="1" via=":D3_4_1" tl="D3" linkIndex="5" dir="s" state="O"/>
    <connection from="E3_D3" to="D3_D2" fromLane="1" toLane="0" via=":D3_6_0" tl="D3" linkIndex="6" dir="l" state="o"/>
    <connection from="E4_D4" to="D4_N4" fromLane="0" toLane="0" via=":D4_3_0" tl="D4" linkIndex="3" dir="r" state="O"/>
    <connection from="E4_D4" to="D4_C4" fromLane="0" toLane="0" via=":D4_4_0" tl="D4" linkIndex="4" dir="s" state="O"/>
    <connection from="E4_D4" to="D4_C4" fromLane="1" toLane="1" via=":D4_4_1" tl="D4" linkIndex="5" dir="s" state="O"/>
    <connection from="E4_D4" to="D4_D3" fromLane="1" toLane="0" via=":D4_6_0" tl="D4" linkIndex="6" dir="l" state="o"/>
    <connection from="N1_A4" to="A4_W4" fromLane="0" toLane="0" via=":A4_0_0" tl="A4" linkIndex="0" dir="r" state="o"/>
    <connection from="N1_A4" to="A4_A3" fromLane="0" toLane="0" via=":A4_1_0" tl="A4" linkIndex="1" dir="s" state="o"/>
    <connection from="N1_A4" to="A4_B4" fromLane="0" toLane="1" via=":A4_2_0" tl="A4" linkIndex="2" dir="l" state="o"/>
    <connection from="N2_B4" to="B4_A4" fromLane="0" toLane="0" via=":B4_0_0" tl="B4" linkIndex="0" dir="r" state="o"/>
    <connection from="N2_B4" to="B4_B3" fromLane="0" toLane="0" via=":B4_1_0" tl="B4" linkIndex="1" dir="s" state="o"/>
    <connection from="N2_B4" to="B4_C4" fromLane="0" toLane="1" via=":B4_2_0" tl="B4" linkIndex="2" dir="l" state="o"/>
    <connection from="N3_C4" to="C4_B4" fromLane="0" toLane="0" via=":C4_0_0" tl="C4" linkIndex="0" dir="r" state="o"/>
    <connection from="N3_C4" to="C4_C3" fromLane="0" toLane="0" via=":C4_1_0" tl="C4" linkIndex="1" dir="s" state="o"/>
    <connection from="N3_C4" to="C4_D4" fromLane="0" toLane="1" via=":C4_2_0" tl="C4" linkIndex="2" dir="l" state="o"/>
    <connection from="N4_D4" to="D4_C4" fromLane="0" toLane="0" via=":D4_0_0" tl="D4" linkIndex="0" dir="r" state="o"/>
    <connection from="N4_D4" to="D4_D3" fromLane="0" toLane="0" via=":D4_1_0" tl="D4" linkIndex="1" dir="s" state="o"/>
    <connection from="N4_D4" to="D4_E4" fromLane="0" toLane="1" via=":D4_2_0" tl="D4" linkIndex="2" dir="l" state="o"/>
    <connection from="S1_A1" to="A1_B1" fromLane="0" toLane="0" via=":A1_7_0" tl="A1" linkIndex="7" dir="r" state="o"/>
    <connection from="S1_A1" to="A1_A2" fromLane="0" toLane="0" via=":A1_8_0" tl="A1" linkIndex="8" dir="s" state="o"/>
    <connection from="S1_A1" to="A1_W1" fromLane="0" toLane="1" via=":A1_9_0" tl="A1" linkIndex="9" dir="l" state="o"/>
    <connection from="S2_B1" to="B1_C1" fromLane="0" toLane="0" via=":B1_7_0" tl="B1" linkIndex="7" dir="r" state="o"/>
    <connection from="S2_B1" to="B1_B2" fromLane="0" toLane="0" via=":B1_8_0" tl="B1" linkIndex="8" dir="s" state="o"/>
    <connection from="S2_B1" to="B1_A1" fromLane="0" toLane="1" via=":B1_9_0" tl="B1" linkIndex="9" dir="l" state="o"/>
    <connection from="S3_C1" to="C1_D1" fromLane="0" toLane="0" via=":C1_7_0" tl="C1" linkIndex="7" dir="r" state="o"/>
    <connection from="S3_C1" to="C1_C2" fromLane="0" toLane="0" via=":C1_8_0" tl="C1" linkIndex="8" dir="s" state="o"/>
    <connection from="S3_C1" to="C1_B1" fromLane="0" toLane="1" via=":C1_9_0" tl="C1" linkIndex="9" dir="l" state="o"/>
    <connection from="S4_D1" to="D1_E1" fromLane="0" toLane="0" via=":D1_7_0" tl="D1" linkIndex="7" dir="r" state="o"/>
    <connection from="S4_D1" to="D1_D2" fromLane="0" toLane="0" via=":D1_8_0" tl="D1" linkIndex="8" dir="s" state="o"/>
    <connection from="S4_D1" to="D1_C1" fromLane="0" toLane="1" via=":D1_9_0" tl="D1" linkIndex="9" dir="l" state="o"/>
    <connection from="W1_A1" to="A1_S1" fromLane="0" toLane="0" via=":A1_10_0" tl="A1" linkIndex="10" dir="r" state="O"/>
    <connection from="W1_A1" to="A1_B1" fromLane="0" toLane="0" via=":A1_11_0" tl="A1" linkIndex="11" dir="s" state="O"/>
    <connection from="W1_A1" to="A1_B1" fromLane="1" toLane="1" via=":A1_11_1" tl="A1" linkIndex="12" dir="s" state="O"/>
    <connection from="W1_A1" to="A1_A2" fromLane="1" toLane="0" via=":A1_13_0" tl="A1" linkIndex="13" dir="l" state="o"/>
    <connection from="W2_A2" to="A2_A1" fromLane="0" toLane="0" via=":A2_10_0" tl="A2" linkIndex="10" dir="r" state="O"/>
    <connection from="W2_A2" to="A2_B2" fromLane="0" toLane="0" via=":A2_11_0" tl="A2" linkIndex="11" dir="s" state="O"/>
    <connection from="W2_A2" to="A2_B2" fromLane="1" toLane="1" via=":A2_11_1" tl="A2" linkIndex="12" dir="s" state="O"/>
    <connection from="W2_A2" to="A2_A3" fromLane="1" toLane="0" via=":A2_13_0" tl="A2" linkIndex="13" dir="l" state="o"/>
    <connection from="W3_A3" to="A3_A2" fromLane="0" toLane="0" via=":A3_10_0" tl="A3" linkIndex="10" dir="r" state="O"/>
    <connection from="W3_A3" to="A3_B3" fromLane="0" toLane="0" via=":A3_11_0" tl="A3" linkIndex="11" dir="s" state="O"/>
    <connection from="W3_A3" to="A3_B3" fromLane="1" toLane="1" via=":A3_11_1" tl="A3" linkIndex="12" dir="s" state="O"/>
    <connection from="W3_A3" to="A3_A4" fromLane="1" toLane="0" via=":A3_13_0" tl="A3" linkIndex="13" dir="l" state="o"/>
    <connection from="W4_A4" to="A4_A3" fromLane="0" toLane="0" via=":A4_10_0" tl="A4" linkIndex="10" dir="r" state="O"/>
    <connection from="W4_A4" to="A4_B4" fromLane="0" toLane="0" via=":A4_11_0" tl="A4" linkIndex="11" dir="s" state="O"/>
    <connection from="W4_A4" to="A4_B4" fromLane="1" toLane="1" via=":A4_11_1" tl="A4" linkIndex="12" dir="s" state="O"/>
    <connection from="W4_A4" to="A4_N1" fromLane="1" toLane="0" via=":A4_13_0" tl="A4" linkIndex="13" dir="l" state="o"/>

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
    <connection from=":A2_3" to="A2_A3" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":A2_4" to="A2_W2" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":A2_4" to="A2_W2" fromLane="1" toLane="1" dir="s" state="M"/>
    <connection from=":A2_6" to="A2_A1" fromLane="0" toLane="0" via=":A2_15_0" dir="l" state="m"/>
    <connection from=":A2_15" to="A2_A1" fromLane="0" toLane="0" dir="l" state="M"/>
    <connection from=":A2_7" to="A2_B2" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":A2_8" to="A2_A3" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":A2_9" to="A2_W2" fromLane="0" toLane="1" via=":A2_16_0" dir="l" state="m"/>
    <connection from=":A2_16" to="A2_W2" fromLane="0" toLane="1" dir="l" state="M"/>
    <connection from=":A2_10" to="A2_A1" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":A2_11" to="A2_B2" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":A2_11" to="A2_B2" fromLane="1" toLane="1" dir="s" state="M"/>
    <connection from=":A2_13" to="A2_A3" fromLane="0" toLane="0" via=":A2_17_0" dir="l" state="m"/>
    <connection from=":A2_17" to="A2_A3" fromLane="0" toLane="0" dir="l" state="M"/>
    <connection from=":A3_0" to="A3_W3" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":A3_1" to="A3_A2" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":A3_2" to="A3_B3" fromLane="0" toLane="1" via=":A3_14_0" dir="l" state="m"/>
    <connection from=":A3_14" to="A3_B3" fromLane="0" toLane="1" dir="l" state="M"/>
    <connection from=":A3_3" to="A3_A4" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":A3_4" to="A3_W3" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":A3_4" to="A3_W3" fromLane="1" toLane="1" dir="s" state="M"/>
    <connection from=":A3_6" to="A3_A2" fromLane="0" toLane="0" via=":A3_15_0" dir="l" state="m"/>
    <connection from=":A3_15" to="A3_A2" fromLane="0" toLane="0" dir="l" state="M"/>
    <connection from=":A3_7" to="A3_B3" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":A3_8" to="A3_A4" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":A3_9" to="A3_W3" fromLane="0" toLane="1" via=":A3_16_0" dir="l" state="m"/>
    <connection from=":A3_16" to="A3_W3" fromLane="0" toLane="1" dir="l" state="M"/>
    <connection from=":A3_10" to="A3_A2" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":A3_11" to="A3_B3" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":A3_11" to="A3_B3" fromLane="1" toLane="1" dir="s" state="M"/>
    <connection from=":A3_13" to="A3_A4" fromLane="0" toLane="0" via=":A3_17_0" dir="l" state="m"/>
    <connection from=":A3_17" to="A3_A4" fromLane="0" toLane="0" dir="l" state="M"/>
    <connection from=":A4_0" to="A4_W4" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":A4_1" to="A4_A3" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":A4_2" to="A4_B4" fromLane="0" toLane="1" via=":A4_14_0" dir="l" state="m"/>
    <connection from=":A4_14" to="A4_B4" fromLane="0" toLane="1" dir="l" state="M"/>
    <connection from=":A4_3" to="A4_N1" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":A4_4" to="A4_W4" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":A4_4" to="A4_W4" fromLane="1" toLane="1" dir="s" state="M"/>
    <connection from=":A4_6" to="A4_A3" fromLane="0" toLane="0" via=":A4_15_0" dir="l" state="m"/>
    <connection from=":A4_15" to="A4_A3" fromLane="0" toLane="0" dir="l" state="M"/>
    <connection from=":A4_7" to="A4_B4" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":A4_8" to="A4_N1" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":A4_9" to="A4_W4" fromLane="0" toLane="1" via=":A4_16_0" dir="l" state="m"/>
    <connection from=":A4_16" to="A4_W4" fromLane="0" toLane="1" dir="l" state="M"/>
    <connection from=":A4_10" to="A4_A3" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":A4_11" to="A4_B4" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":A4_11" to="A4_B4" fromLane="1" toLane="1" dir="s" state="M"/>
    <connection from=":A4_13" to="A4_N1" fromLane="0" toLane="0" via=":A4_17_0" dir="l" state="m"/>
    <connection from=":A4_17" to="A4_N1" fromLane="0" toLane="0" dir="l" state="M"/>
    <connection from=":B1_0" to="B1_A1" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":B1_1" to="B1_S2" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":B1_2" to="B1_C1" fromLane="0" toLane="1" via=":B1_14_0" dir="l" state="m"/>
    <connection from=":B1_14" to="B1_C1" fromLane="0" toLane="1" dir="l" state="M"/>
    <connection from=":B1_3" to="B1_B2" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":B1_4" to="B1_A1" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":B1_4" to="B1_A1" fromLane="1" toLane="1" dir="s" state="M"/>
    <connection from=":B1_6" to="B1_S2" fromLane="0" toLane="0" via=":B1_15_0" dir="l" state="m"/>
    <connection from=":B1_15" to="B1_S2" fromLane="0" toLane="0" dir="l" state="M"/>
    <connection from=":B1_7" to="B1_C1" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":B1_8" to="B1_B2" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":B1_9" to="B1_A1" fromLane="0" toLane="1" via=":B1_16_0" dir="l" state="m"/>
    <connection from=":B1_16" to="B1_A1" fromLane="0" toLane="1" dir="l" state="M"/>
    <connection from=":B1_10" to="B1_S2" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":B1_11" to="B1_C1" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":B1_11" to="B1_C1" fromLane="1" toLane="1" dir="s" state="M"/>
    <connection from=":B1_13" to="B1_B2" fromLane="0" toLane="0" via=":B1_17_0" dir="l" state="m"/>
    <connection from=":B1_17" to="B1_B2" fromLane="0" toLane="0" dir="l" state="M"/>
    <connection from=":B2_0" to="B2_A2" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":B2_1" to="B2_B1" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":B2_2" to="B2_C2" fromLane="0" toLane="1" via=":B2_14_0" dir="l" state="m"/>
    <connection from=":B2_14" to="B2_C2" fromLane="0" toLane="1" dir="l" state="M"/>
    <connection from=":B2_3" to="B2_B3" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":B2_4" to="B2_A2" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":B2_4" to="B2_A2" fromLane="1" toLane="1" dir="s" state="M"/>
    <connection from=":B2_6" to="B2_B1" fromLane="0" toLane="0" via=":B2_15_0" dir="l" state="m"/>
    <connection from=":B2_15" to="B2_B1" fromLane="0" toLane="0" dir="l" state="M"/>
    <connection from=":B2_7" to="B2_C2" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":B2_8" to="B2_B3" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":B2_9" to="B2_A2" fromLane="0" toLane="1" via=":B2_16_0" dir="l" state="m"/>
    <connection from=":B2_16" to="B2_A2" fromLane="0" toLane="1" dir="l" state="M"/>
    <connection from=":B2_10" to="B2_B1" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":B2_11" to="B2_C2" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":B2_11" to="B2_C2" fromLane="1" toLane="1" dir="s" state="M"/>
    <connection from=":B2_13" to="B2_B3" fromLane="0" toLane="0" via=":B2_17_0" dir="l" state="m"/>
    <connection from=":B2_17" to="B2_B3" fromLane="0" toLane="0" dir="l" state="M"/>
    <connection from=":B3_0" to="B3_A3" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":B3_1" to="B3_B2" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":B3_2" to="B3_C3" fromLane="0" toLane="1" via=":B3_14_0" dir="l" state="m"/>
    <connection from=":B3_14" to="B3_C3" fromLane="0" toLane="1" dir="l" state="M"/>
    <connection from=":B3_3" to="B3_B4" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":B3_4" to="B3_A3" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":B3_4" to="B3_A3" fromLane="1" toLane="1" dir="s" state="M"/>
    <connection from=":B3_6" to="B3_B2" fromLane="0" toLane="0" via=":B3_15_0" dir="l" state="m"/>
    <connection from=":B3_15" to="B3_B2" fromLane="0" toLane="0" dir="l" state="M"/>
    <connection from=":B3_7" to="B3_C3" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":B3_8" to="B3_B4" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":B3_9" to="B3_A3" fromLane="0" toLane="1" via=":B3_16_0" dir="l" state="m"/>
    <connection from=":B3_16" to="B3_A3" fromLane="0" toLane="1" dir="l" state="M"/>
    <connection from=":B3_10" to="B3_B2" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":B3_11" to="B3_C3" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":B3_11" to="B3_C3" fromLane="1" toLane="1" dir="s" state="M"/>
    <connection from=":B3_13" to="B3_B4" fromLane="0" toLane="0" via=":B3_17_0" dir="l" state="m"/>
    <connection from=":B3_17" to="B3_B4" fromLane="0" toLane="0" dir="l" state="M"/>
    <connection from=":B4_0" to="B4_A4" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":B4_1" to="B4_B3" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":B4_2" to="B4_C4" fromLane="0" toLane="1" via=":B4_14_0" dir="l" state="m"/>
    <connection from=":B4_14" to="B4_C4" fromLane="0" toLane="1" dir="l" state="M"/>
    <connection from=":B4_3" to="B4_N2" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":B4_4" to="B4_A4" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":B4_4" to="B4_A4" fromLane="1" toLane="1" dir="s" state="M"/>
    <connection from=":B4_6" to="B4_B3" fromLane="0" toLane="0" via=":B4_15_0" dir="l" state="m"/>
    <connection from=":B4_15" to="B4_B3" fromLane="0" toLane="0" dir="l" state="M"/>
    <connection from=":B4_7" to="B4_C4" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":B4_8" to="B4_N2" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":B4_9" to="B4_A4" fromLane="0" toLane="1" via=":B4_16_0" dir="l" state="m"/>
    <connection from=":B4_16" to="B4_A4" fromLane="0" toLane="1" dir="l" state="M"/>
    <connection from=":B4_10" to="B4_B3" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":B4_11" to="B4_C4" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":B4_11" to="B4_C4" fromLane="1" toLane="1" dir="s" state="M"/>
    <connection from=":B4_13" to="B4_N2" fromLane="0" toLane="0" via=":B4_17_0" dir="l" state="m"/>
    <connection from=":B4_17" to="B4_N2" fromLane="0" toLane="0" dir="l" state="M"/>
    <connection from=":C1_0" to="C1_B1" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":C1_1" to="C1_S3" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":C1_2" to="C1_D1" fromLane="0" toLane="1" via=":C1_14_0" dir="l" state="m"/>
    <connection from=":C1_14" to="C1_D1" fromLane="0" toLane="1" dir="l" state="M"/>
    <connection from=":C1_3" to="C1_C2" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":C1_4" to="C1_B1" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":C1_4" to="C1_B1" fromLane="1" toLane="1" dir="s" state="M"/>
    <connection from=":C1_6" to="C1_S3" fromLane="0" toLane="0" via=":C1_15_0" dir="l" state="m"/>
    <connection from=":C1_15" to="C1_S3" fromLane="0" toLane="0" dir="l" state="M"/>
    <connection from=":C1_7" to="C1_D1" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":C1_8" to="C1_C2" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":C1_9" to="C1_B1" fromLane="0" toLane="1" via=":C1_16_0" dir="l" state="m"/>
    <connection from=":C1_16" to="C1_B1" fromLane="0" toLane="1" dir="l" state="M"/>
    <connection from=":C1_10" to="C1_S3" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":C1_11" to="C1_D1" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":C1_11" to="C1_D1" fromLane="1" toLane="1" dir="s" state="M"/>
    <connection from=":C1_13" to="C1_C2" fromLane="0" toLane="0" via=":C1_17_0" dir="l" state="m"/>
    <connection from=":C1_17" to="C1_C2" fromLane="0" toLane="0" dir="l" state="M"/>
    <connection from=":C2_0" to="C2_B2" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":C2_1" to="C2_C1" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":C2_2" to="C2_D2" fromLane="0" toLane="1" via=":C2_14_0" dir="l" state="m"/>
    <connection from=":C2_14" to="C2_D2" fromLane="0" toLane="1" dir="l" state="M"/>
    <connection from=":C2_3" to="C2_C3" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":C2_4" to="C2_B2" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":C2_4" to="C2_B2" fromLane="1" toLane="1" dir="s" state="M"/>
    <connection from=":C2_6" to="C2_C1" fromLane="0" toLane="0" via=":C2_15_0" dir="l" state="m"/>
    <connection from=":C2_15" to="C2_C1" fromLane="0" toLane="0" dir="l" state="M"/>
    <connection from=":C2_7" to="C2_D2" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":C2_8" to="C2_C3" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":C2_9" to="C2_B2" fromLane="0" toLane="1" via=":C2_16_0" dir="l" state="m"/>
    <connection from=":C2_16" to="C2_B2" fromLane="0" toLane="1" dir="l" state="M"/>
    <connection from=":C2_10" to="C2_C1" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":C2_11" to="C2_D2" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":C2_11" to="C2_D2" fromLane="1" toLane="1" dir="s" state="M"/>
    <connection from=":C2_13" to="C2_C3" fromLane="0" toLane="0" via=":C2_17_0" dir="l" state="m"/>
    <connection from=":C2_17" to="C2_C3" fromLane="0" toLane="0" dir="l" state="M"/>
    <connection from=":C3_0" to="C3_B3" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":C3_1" to="C3_C2" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":C3_2" to="C3_D3" fromLane="0" toLane="1" via=":C3_14_0" dir="l" state="m"/>
    <connection from=":C3_14" to="C3_D3" fromLane="0" toLane="1" dir="l" state="M"/>
    <connection from=":C3_3" to="C3_C4" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":C3_4" to="C3_B3" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":C3_4" to="C3_B3" fromLane="1" toLane="1" dir="s" state="M"/>
    <connection from=":C3_6" to="C3_C2" fromLane="0" toLane="0" via=":C3_15_0" dir="l" state="m"/>
    <connection from=":C3_15" to="C3_C2" fromLane="0" toLane="0" dir="l" state="M"/>
    <connection from=":C3_7" to="C3_D3" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":C3_8" to="C3_C4" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":C3_9" to="C3_B3" fromLane="0" toLane="1" via=":C3_16_0" dir="l" state="m"/>
    <connection from=":C3_16" to="C3_B3" fromLane="0" toLane="1" dir="l" state="M"/>
    <connection from=":C3_10" to="C3_C2" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":C3_11" to="C3_D3" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":C3_11" to="C3_D3" fromLane="1" toLane="1" dir="s" state="M"/>
    <connection from=":C3_13" to="C3_C4" fromLane="0" toLane="0" via=":C3_17_0" dir="l" state="m"/>
    <connection from=":C3_17" to="C3_C4" fromLane="0" toLane="0" dir="l" state="M"/>
    <connection from=":C4_0" to="C4_B4" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":C4_1" to="C4_C3" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":C4_2" to="C4_D4" fromLane="0" toLane="1" via=":C4_14_0" dir="l" state="m"/>
    <connection from=":C4_14" to="C4_D4" fromLane="0" toLane="1" dir="l" state="M"/>
    <connection from=":C4_3" to="C4_N3" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":C4_4" to="C4_B4" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":C4_4" to="C4_B4" fromLane="1" toLane="1" dir="s" state="M"/>
    <connection from=":C4_6" to="C4_C3" fromLane="0" toLane="0" via=":C4_15_0" dir="l" state="m"/>
    <connection from=":C4_15" to="C4_C3" fromLane="0" toLane="0" dir="l" state="M"/>
    <connection from=":C4_7" to="C4_D4" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":C4_8" to="C4_N3" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":C4_9" to="C4_B4" fromLane="0" toLane="1" via=":C4_16_0" dir="l" state="m"/>
    <connection from=":C4_16" to="C4_B4" fromLane="0" toLane="1" dir="l" state="M"/>
    <connection from=":C4_10" to="C4_C3" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":C4_11" to="C4_D4" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":C4_11" to="C4_D4" fromLane="1" toLane="1" dir="s" state="M"/>
    <connection from=":C4_13" to="C4_N3" fromLane="0" toLane="0" via=":C4_17_0" dir="l" state="m"/>
    <connection from=":C4_17" to="C4_N3" fromLane="0" toLane="0" dir="l" state="M"/>
    <connection from=":D1_0" to="D1_C1" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":D1_1" to="D1_S4" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":D1_2" to="D1_E1" fromLane="0" toLane="1" via=":D1_14_0" dir="l" state="m"/>
    <connection from=":D1_14" to="D1_E1" fromLane="0" toLane="1" dir="l" state="M"/>
    <connection from=":D1_3" to="D1_D2" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":D1_4" to="D1_C1" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":D1_4" to="D1_C1" fromLane="1" toLane="1" dir="s" state="M"/>
    <connection from=":D1_6" to="D1_S4" fromLane="0" toLane="0" via=":D1_15_0" dir="l" state="m"/>
    <connection from=":D1_15" to="D1_S4" fromLane="0" toLane="0" dir="l" state="M"/>
    <connection from=":D1_7" to="D1_E1" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":D1_8" to="D1_D2" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":D1_9" to="D1_C1" fromLane="0" toLane="1" via=":D1_16_0" dir="l" state="m"/>
    <connection from=":D1_16" to="D1_C1" fromLane="0" toLane="1" dir="l" state="M"/>
    <connection from=":D1_10" to="D1_S4" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":D1_11" to="D1_E1" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":D1_11" to="D1_E1" fromLane="1" toLane="1" dir="s" state="M"/>
    <connection from=":D1_13" to="D1_D2" fromLane="0" toLane="0" via=":D1_17_0" dir="l" state="m"/>
    <connection from=":D1_17" to="D1_D2" fromLane="0" toLane="0" dir="l" state="M"/>
    <connection from=":D2_0" to="D2_C2" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":D2_1" to="D2_D1" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":D2_2" to="D2_E2" fromLane="0" toLane="1" via=":D2_14_0" dir="l" state="m"/>
    <connection from=":D2_14" to="D2_E2" fromLane="0" toLane="1" dir="l" state="M"/>
    <connection from=":D2_3" to="D2_D3" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":D2_4" to="D2_C2" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":D2_4" to="D2_C2" fromLane="1" toLane="1" dir="s" state="M"/>
    <connection from=":D2_6" to="D2_D1" fromLane="0" toLane="0" via=":D2_15_0" dir="l" state="m"/>
    <connection from=":D2_15" to="D2_D1" fromLane="0" toLane="0" dir="l" state="M"/>
    <connection from=":D2_7" to="D2_E2" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":D2_8" to="D2_D3" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":D2_9" to="D2_C2" fromLane="0" toLane="1" via=":D2_16_0" dir="l" state="m"/>
    <connection from=":D2_16" to="D2_C2" fromLane="0" toLane="1" dir="l" state="M"/>
    <connection from=":D2_10" to="D2_D1" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":D2_11" to="D2_E2" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":D2_11" to="D2_E2" fromLane="1" toLane="1" dir="s" state="M"/>
    <connection from=":D2_13" to="D2_D3" fromLane="0" toLane="0" via=":D2_17_0" dir="l" state="m"/>
    <connection from=":D2_17" to="D2_D3" fromLane="0" toLane="0" dir="l" state="M"/>
    <connection from=":D3_0" to="D3_C3" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":D3_1" to="D3_D2" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":D3_2" to="D3_E3" fromLane="0" toLane="1" via=":D3_14_0" dir="l" state="m"/>
    <connection from=":D3_14" to="D3_E3" fromLane="0" toLane="1" dir="l" state="M"/>
    <connection from=":D3_3" to="D3_D4" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":D3_4" to="D3_C3" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":D3_4" to="D3_C3" fromLane="1" toLane="1" dir="s" state="M"/>
    <connection from=":D3_6" to="D3_D2" fromLane="0" toLane="0" via=":D3_15_0" dir="l" state="m"/>
    <connection from=":D3_15" to="D3_D2" fromLane="0" toLane="0" dir="l" state="M"/>
    <connection from=":D3_7" to="D3_E3" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":D3_8" to="D3_D4" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":D3_9" to="D3_C3" fromLane="0" toLane="1" via=":D3_16_0" dir="l" state="m"/>
    <connection from=":D3_16" to="D3_C3" fromLane="0" toLane="1" dir="l" state="M"/>
    <connection from=":D3_10" to="D3_D2" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":D3_11" to="D3_E3" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":D3_11" to="D3_E3" fromLane="1" toLane="1" dir="s" state="M"/>
    <connection from=":D3_13" to="D3_D4" fromLane="0" toLane="0" via=":D3_17_0" dir="l" state="m"/>
    <connection from=":D3_17" to="D3_D4" fromLane="0" toLane="0" dir="l" state="M"/>
    <connection from=":D4_0" to="D4_C4" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":D4_1" to="D4_D3" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":D4_2" to="D4_E4" fromLane="0" toLane="1" via=":D4_14_0" dir="l" state="m"/>
    <connection from=":D4_14" to="D4_E4" fromLane="0" toLane="1" dir="l" state="M"/>
    <connection from=":D4_3" to="D4_N4" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":D4_4" to="D4_C4" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":D4_4" to="D4_C4" fromLane="1" toLane="1" dir="s" state="M"/>
    <connection from=":D4_6" to="D4_D3" fromLane="0" toLane="0" via=":D4_15_0" dir="l" state="m"/>
    <connection from=":D4_15" to="D4_D3" fromLane="0" toLane="0" dir="l" state="M"/>
    <connection from=":D4_7" to="D4_E4" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":D4_8" to="D4_N4" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":D4_9" to="D4_C4" fromLane="0" toLane="1" via=":D4_16_0" dir="l" state="m"/>
    <connection from=":D4_16" to="D4_C4" fromLane="0" toLane="1" dir="l" state="M"/>
    <connection from=":D4_10" to="D4_D3" fromLane="0" toLane="0" dir="r" state="M"/>
    <connection from=":D4_11" to="D4_E4" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":D4_11" to="D4_E4" fromLane="1" toLane="1" dir="s" state="M"/>
    <connection from=":D4_13" to="D4_N4" fromLane="0" toLane="0" via=":D4_17_0" dir="l" state="m"/>
    <connection from=":D4_17" to="D4_N4" fromLane="0" toLane="0" dir="l" state="M"/>

</net>
