<?xml version="1.0" encoding="UTF-8"?>

<net version="1.20" junctionCornerDetail="5" walkingareas="true" limitTurnSpeed="5.50" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="http://sumo.dlr.de/xsd/net_file.xsd">

    <location netOffset="250.00,180.00" convBoundary="0.00,0.00,930.00,360.00" origBoundary="-250.00,-180.00,680.00,180.00" projParameter="!"/>

    <edge id=":A_0" function="internal">
        <lane id=":A_0_0" index="0" disallow="pedestrian" speed="6.51" length="4.75" shape="248.40,190.40 248.05,187.95 247.00,186.20 246.80,186.08"/>
    </edge>
    <edge id=":A_1" function="internal">
        <lane id=":A_1_0" index="0" disallow="pedestrian" speed="13.89" length="20.80" shape="248.40,190.40 248.40,169.60"/>
    </edge>
    <edge id=":A_2" function="internal">
        <lane id=":A_2_0" index="0" disallow="pedestrian" speed="8.67" length="5.56" shape="248.40,190.40 248.95,185.15 249.06,184.89"/>
    </edge>
    <edge id=":A_14" function="internal">
        <lane id=":A_14_0" index="0" disallow="pedestrian" speed="6.51" length="4.28" shape="246.80,186.08 245.25,185.15 242.80,184.80"/>
    </edge>
    <edge id=":A_15" function="internal">
        <lane id=":A_15_0" index="0" disallow="pedestrian" speed="8.67" length="11.29" shape="249.06,184.89 250.60,181.40 253.35,179.15 257.20,178.40"/>
    </edge>
    <edge id=":A_3" function="internal">
        <lane id=":A_3_0" index="0" disallow="pedestrian" speed="6.51" length="4.75" shape="257.20,184.80 254.75,185.15 253.00,186.20 252.88,186.40"/>
    </edge>
    <edge id=":A_4" function="internal">
        <lane id=":A_4_0" index="0" disallow="pedestrian" speed="13.89" length="14.40" shape="257.20,184.80 242.80,184.80"/>
        <lane id=":A_4_1" index="1" disallow="pedestrian" speed="13.89" length="14.40" shape="257.20,181.60 242.80,181.60"/>
    </edge>
    <edge id=":A_6" function="internal">
        <lane id=":A_6_0" index="0" disallow="pedestrian" speed="8.67" length="3.71" shape="257.20,181.60 253.56,180.89"/>
    </edge>
    <edge id=":A_16" function="internal">
        <lane id=":A_16_0" index="0" disallow="pedestrian" speed="6.51" length="4.28" shape="252.88,186.40 251.95,187.95 251.60,190.40"/>
    </edge>
    <edge id=":A_17" function="internal">
        <lane id=":A_17_0" index="0" disallow="pedestrian" speed="8.67" length="13.14" shape="253.56,180.89 253.35,180.85 250.60,178.60 248.95,174.85 248.40,169.60"/>
    </edge>
    <edge id=":A_7" function="internal">
        <lane id=":A_7_0" index="0" disallow="pedestrian" speed="6.51" length="4.75" shape="251.60,169.60 251.95,172.05 253.00,173.80 253.20,173.92"/>
    </edge>
    <edge id=":A_8" function="internal">
        <lane id=":A_8_0" index="0" disallow="pedestrian" speed="13.89" length="20.80" shape="251.60,169.60 251.60,190.40"/>
    </edge>
    <edge id=":A_9" function="internal">
        <lane id=":A_9_0" index="0" disallow="pedestrian" speed="8.67" length="5.56" shape="251.60,169.60 251.05,174.85 250.94,175.11"/>
    </edge>
    <edge id=":A_18" function="internal">
        <lane id=":A_18_0" index="0" disallow="pedestrian" speed="6.51" length="4.28" shape="253.20,173.92 254.75,174.85 257.20,175.20"/>
    </edge>
    <edge id=":A_19" function="internal">
        <lane id=":A_19_0" index="0" disallow="pedestrian" speed="8.67" length="11.29" shape="250.94,175.11 249.40,178.60 246.65,180.85 242.80,181.60"/>
    </edge>
    <edge id=":A_10" function="internal">
        <lane id=":A_10_0" index="0" disallow="pedestrian" speed="6.51" length="4.75" shape="242.80,175.20 245.25,174.85 247.00,173.80 247.12,173.60"/>
    </edge>
    <edge id=":A_11" function="internal">
        <lane id=":A_11_0" index="0" disallow="pedestrian" speed="13.89" length="14.40" shape="242.80,175.20 257.20,175.20"/>
        <lane id=":A_11_1" index="1" disallow="pedestrian" speed="13.89" length="14.40" shape="242.80,178.40 257.20,178.40"/>
    </edge>
    <edge id=":A_13" function="internal">
        <lane id=":A_13_0" index="0" disallow="pedestrian" speed="8.67" length="3.71" shape="242.80,178.40 246.44,179.11"/>
    </edge>
    <edge id=":A_20" function="internal">
        <lane id=":A_20_0" index="0" disallow="pedestrian" speed="6.51" length="4.28" shape="247.12,173.60 248.05,172.05 248.40,169.60"/>
    </edge>
    <edge id=":A_21" function="internal">
        <lane id=":A_21_0" index="0" disallow="pedestrian" speed="8.67" length="13.14" shape="246.44,179.11 246.65,179.15 249.40,181.40 251.05,185.15 251.60,190.40"/>
    </edge>
    <edge id=":A_c0" function="crossing" crossingEdges="A_NA NA_A">
        <lane id=":A_c0_0" index="0" allow="pedestrian" speed="2.78" length="6.40" width="4.00" shape="253.20,188.40 246.80,188.40" outlineShape="253.30,190.40 246.70,190.40 242.80,186.40 242.80,188.40 244.80,190.40 246.80,190.40 242.80,186.40 257.20,186.40 255.98,186.51 254.98,186.84 254.20,187.40 253.64,188.18 253.31,189.18"/>
    </edge>
    <edge id=":A_c1" function="crossing" crossingEdges="A_B B_A">
        <lane id=":A_c1_0" index="0" allow="pedestrian" speed="2.78" length="12.80" width="4.00" shape="255.20,173.60 255.20,186.40" outlineShape="257.20,173.50 257.20,186.50 253.20,190.40 255.20,190.40 257.20,188.40 257.20,186.40 253.20,190.40 253.20,169.60 253.31,170.82 253.64,171.82 254.20,172.60 254.98,173.16 255.98,173.49"/>
    </edge>
    <edge id=":A_c2" function="crossing" crossingEdges="A_SA SA_A">
        <lane id=":A_c2_0" index="0" allow="pedestrian" speed="2.78" length="6.40" width="4.00" shape="246.80,171.60 253.20,171.60" outlineShape="246.70,169.60 253.30,169.60 257.20,173.60 257.20,171.60 255.20,169.60 253.20,169.60 257.20,173.60 242.80,173.60 244.02,173.49 245.02,173.16 245.80,172.60 246.36,171.82 246.69,170.82"/>
    </edge>
    <edge id=":A_c3" function="crossing" crossingEdges="A_W W_A">
        <lane id=":A_c3_0" index="0" allow="pedestrian" speed="2.78" length="12.80" width="4.00" shape="244.80,186.40 244.80,173.60" outlineShape="242.80,186.50 242.80,173.50 246.80,169.60 244.80,169.60 242.80,171.60 242.80,173.60 246.80,169.60 246.80,190.40 246.69,189.18 246.36,188.18 245.80,187.40 245.02,186.84 244.02,186.51"/>
    </edge>
    <edge id=":A_w0" function="walkingarea">
        <lane id=":A_w0_0" index="0" allow="pedestrian" speed="2.78" length="3.30" width="4.00" shape="242.80,186.40 242.80,188.40 244.80,190.40 246.80,190.40 246.69,189.18 246.36,188.18 245.80,187.40 245.02,186.84 244.02,186.51"/>
    </edge>
    <edge id=":A_w1" function="walkingarea">
        <lane id=":A_w1_0" index="0" allow="pedestrian" speed="2.78" length="3.30" width="4.00" shape="253.20,190.40 255.20,190.40 257.20,188.40 257.20,186.40 255.98,186.51 254.98,186.84 254.20,187.40 253.64,188.18 253.31,189.18"/>
    </edge>
    <edge id=":A_w2" function="walkingarea">
        <lane id=":A_w2_0" index="0" allow="pedestrian" speed="2.78" length="3.30" width="4.00" shape="257.20,173.60 257.20,171.60 255.20,169.60 253.20,169.60 253.31,170.82 253.64,171.82 254.20,172.60 254.98,173.16 255.98,173.49"/>
    </edge>
    <edge id=":A_w3" function="walkingarea">
        <lane id=":A_w3_0" index="0" allow="pedestrian" speed="2.78" length="3.30" width="4.00" shape="246.80,169.60 244.80,169.60 242.80,171.60 242.80,173.60 244.02,173.49 245.02,173.16 245.80,172.60 246.36,171.82 246.69,170.82"/>
    </edge>
    <edge id=":B_0" function="internal">
        <lane id=":B_0_0" index="0" disallow="pedestrian" speed="6.51" length="4.75" shape="498.40,190.40 498.05,187.95 497.00,186.20 496.80,186.08"/>
    </edge>
    <edge id=":B_1" function="internal">
        <lane id=":B_1_0" index="0" disallow="pedestrian" speed="13.89" length="20.80" shape="498.40,190.40 498.40,169.60"/>
    </edge>
    <edge id=":B_2" function="internal">
        <lane id=":B_2_0" index="0" disallow="pedestrian" speed="8.67" length="5.56" shape="498.40,190.40 498.95,185.15 499.06,184.89"/>
    </edge>
    <edge id=":B_14" function="internal">
        <lane id=":B_14_0" index="0" disallow="pedestrian" speed="6.51" length="4.28" shape="496.80,186.08 495.25,185.15 492.80,184.80"/>
    </edge>
    <edge id=":B_15" function="internal">
        <lane id=":B_15_0" index="0" disallow="pedestrian" speed="8.67" length="11.29" shape="499.06,184.89 500.60,181.40 503.35,179.15 507.20,178.40"/>
    </edge>
    <edge id=":B_3" function="internal">
        <lane id=":B_3_0" index="0" disallow="pedestrian" speed="6.51" length="4.75" shape="507.20,184.80 504.75,185.15 503.00,186.20 502.88,186.40"/>
    </edge>
    <edge id=":B_4" function="internal">
        <lane id=":B_4_0" index="0" disallow="pedestrian" speed="13.89" length="14.40" shape="507.20,184.80 492.80,184.80"/>
        <lane id=":B_4_1" index="1" disallow="pedestrian" speed="13.89" length="14.40" shape="507.20,181.60 492.80,181.60"/>
    </edge>
    <edge id=":B_6" function="internal">
        <lane id=":B_6_0" index="0" disallow="pedestrian" speed="8.67" length="3.71" shape="507.20,181.60 503.56,180.89"/>
    </edge>
    <edge id=":B_16" function="internal">
        <lane id=":B_16_0" index="0" disallow="pedestrian" speed="6.51" length="4.28" shape="502.88,186.40 501.95,187.95 501.60,190.40"/>
    </edge>
    <edge id=":B_17" function="internal">
        <lane id=":B_17_0" index="0" disallow="pedestrian" speed="8.67" length="13.14" shape="503.56,180.89 503.35,180.85 500.60,178.60 498.95,174.85 498.40,169.60"/>
    </edge>
    <edge id=":B_7" function="internal">
        <lane id=":B_7_0" index="0" disallow="pedestrian" speed="6.51" length="4.75" shape="501.60,169.60 501.95,172.05 503.00,173.80 503.20,173.92"/>
    </edge>
    <edge id=":B_8" function="internal">
        <lane id=":B_8_0" index="0" disallow="pedestrian" speed="13.89" length="20.80" shape="501.60,169.60 501.60,190.40"/>
    </edge>
    <edge id=":B_9" function="internal">
        <lane id=":B_9_0" index="0" disallow="pedestrian" speed="8.67" length="5.56" shape="501.60,169.60 501.05,174.85 500.94,175.11"/>
    </edge>
    <edge id=":B_18" function="internal">
        <lane id=":B_18_0" index="0" disallow="pedestrian" speed="6.51" length="4.28" shape="503.20,173.92 504.75,174.85 507.20,175.20"/>
    </edge>
    <edge id=":B_19" function="internal">
        <lane id=":B_19_0" index="0" disallow="pedestrian" speed="8.67" length="11.29" shape="500.94,175.11 499.40,178.60 496.65,180.85 492.80,181.60"/>
    </edge>
    <edge id=":B_10" function="internal">
        <lane id=":B_10_0" index="0" disallow="pedestrian" speed="6.51" length="4.75" shape="492.80,175.20 495.25,174.85 497.00,173.80 497.12,173.60"/>
    </edge>
    <edge id=":B_11" function="internal">
        <lane id=":B_11_0" index="0" disallow="pedestrian" speed="13.89" length="14.40" shape="492.80,175.20 507.20,175.20"/>
        <lane id=":B_11_1" index="1" disallow="pedestrian" speed="13.89" length="14.40" shape="492.80,178.40 507.20,178.40"/>
    </edge>
    <edge id=":B_13" function="internal">
        <lane id=":B_13_0" index="0" disallow="pedestrian" speed="8.67" length="3.71" shape="492.80,178.40 496.44,179.11"/>
    </edge>
    <edge id=":B_20" function="internal">
        <lane id=":B_20_0" index="0" disallow="pedestrian" speed="6.51" length="4.28" shape="497.12,173.60 498.05,172.05 498.40,169.60"/>
    </edge>
    <edge id=":B_21" function="internal">
        <lane id=":B_21_0" index="0" disallow="pedestrian" speed="8.67" length="13.14" shape="496.44,179.11 496.65,179.15 499.40,181.40 501.05,185.15 501.60,190.40"/>
    </edge>
    <edge id=":B_c0" function="crossing" crossingEdges="B_NB NB_B">
        <lane id=":B_c0_0" index="0" allow="pedestrian" speed="2.78" length="6.40" width="4.00" shape="503.20,188.40 496.80,188.40" outlineShape="503.20,190.40 496.80,190.40 492.80,186.40 492.80,188.40 494.80,190.40 496.80,190.40 492.80,186.40 507.20,186.40 505.98,186.51 504.98,186.84 504.20,187.40 503.64,188.18 503.31,189.18"/>
    </edge>
    <edge id=":B_c1" function="crossing" crossingEdges="B_C C_B">
        <lane id=":B_c1_0" index="0" allow="pedestrian" speed="2.78" length="12.80" width="4.00" shape="505.20,173.60 505.20,186.40" outlineShape="507.20,173.50 507.20,186.50 503.20,190.40 505.20,190.40 507.20,188.40 507.20,186.40 503.20,190.40 503.20,169.60 503.31,170.82 503.64,171.82 504.20,172.60 504.98,173.16 505.98,173.49"/>
    </edge>
    <edge id=":B_c2" function="crossing" crossingEdges="B_SB SB_B">
        <lane id=":B_c2_0" index="0" allow="pedestrian" speed="2.78" length="6.40" width="4.00" shape="496.80,171.60 503.20,171.60" outlineShape="496.80,169.60 503.20,169.60 507.20,173.60 507.20,171.60 505.20,169.60 503.20,169.60 507.20,173.60 492.80,173.60 494.02,173.49 495.02,173.16 495.80,172.60 496.36,171.82 496.69,170.82"/>
    </edge>
    <edge id=":B_c3" function="crossing" crossingEdges="B_A A_B">
        <lane id=":B_c3_0" index="0" allow="pedestrian" speed="2.78" length="12.80" width="4.00" shape="494.80,186.40 494.80,173.60" outlineShape="492.80,186.50 492.80,173.50 496.80,169.60 494.80,169.60 492.80,171.60 492.80,173.60 496.80,169.60 496.80,190.40 496.69,189.18 496.36,188.18 495.80,187.40 495.02,186.84 494.02,186.51"/>
    </edge>
    <edge id=":B_w0" function="walkingarea">
        <lane id=":B_w0_0" index="0" allow="pedestrian" speed="2.78" length="3.30" width="4.00" shape="492.80,186.40 492.80,188.40 494.80,190.40 496.80,190.40 496.69,189.18 496.36,188.18 495.80,187.40 495.02,186.84 494.02,186.51"/>
    </edge>
    <edge id=":B_w1" function="walkingarea">
        <lane id=":B_w1_0" index="0" allow="pedestrian" speed="2.78" length="3.30" width="4.00" shape="503.20,190.40 505.20,190.40 507.20,188.40 507.20,186.40 505.98,186.51 504.98,186.84 504.20,187.40 503.64,188.18 503.31,189.18"/>
    </edge>
    <edge id=":B_w2" function="walkingarea">
        <lane id=":B_w2_0" index="0" allow="pedestrian" speed="2.78" length="3.30" width="4.00" shape="507.20,173.60 507.20,171.60 505.20,169.60 503.20,169.60 503.31,170.82 503.64,171.82 504.20,172.60 504.98,173.16 505.98,173.49"/>
    </edge>
    <edge id=":B_w3" function="walkingarea">
        <lane id=":B_w3_0" index="0" allow="pedestrian" speed="2.78" length="3.30" width="4.00" shape="496.80,169.60 494.80,169.60 492.80,171.60 492.80,173.60 494.02,173.49 495.02,173.16 495.80,172.60 496.36,171.82 496.69,170.82"/>
    </edge>
    <edge id=":C_0" function="internal">
        <lane id=":C_0_0" index="0" disallow="pedestrian" speed="6.51" length="4.75" shape="678.40,190.40 678.05,187.95 677.00,186.20 676.80,186.08"/>
    </edge>
    <edge id=":C_1" function="internal">
        <lane id=":C_1_0" index="0" disallow="pedestrian" speed="13.89" length="20.80" shape="678.40,190.40 678.40,169.60"/>
    </edge>
    <edge id=":C_2" function="internal">
        <lane id=":C_2_0" index="0" disallow="pedestrian" speed="8.67" length="5.56" shape="678.40,190.40 678.95,185.15 679.06,184.89"/>
    </edge>
    <edge id=":C_14" function="internal">
        <lane id=":C_14_0" index="0" disallow="pedestrian" speed="6.51" length="4.28" shape="676.80,186.08 675.25,185.15 672.80,184.80"/>
    </edge>
    <edge id=":C_15" function="internal">
        <lane id=":C_15_0" index="0" disallow="pedestrian" speed="8.67" length="11.29" shape="679.06,184.89 680.60,181.40 683.35,179.15 687.20,178.40"/>
    </edge>
    <edge id=":C_3" function="internal">
        <lane id=":C_3_0" index="0" disallow="pedestrian" speed="6.51" length="4.75" shape="687.20,184.80 684.75,185.15 683.00,186.20 682.88,186.40"/>
    </edge>
    <edge id=":C_4" function="internal">
        <lane id=":C_4_0" index="0" disallow="pedestrian" speed="13.89" length="14.40" shape="687.20,184.80 672.80,184.80"/>
        <lane id=":C_4_1" index="1" disallow="pedestrian" speed="13.89" length="14.40" shape="687.20,181.60 672.80,181.60"/>
    </edge>
    <edge id=":C_6" function="internal">
        <lane id=":C_6_0" index="0" disallow="pedestrian" speed="8.67" length="3.71" shape="687.20,181.60 683.56,180.89"/>
    </edge>
    <edge id=":C_16" function="internal">
        <lane id=":C_16_0" index="0" disallow="pedestrian" speed="6.51" length="4.28" shape="682.88,186.40 681.95,187.95 681.60,190.40"/>
    </edge>
    <edge id=":C_17" function="internal">
        <lane id=":C_17_0" index="0" disallow="pedestrian" speed="8.67" length="13.14" shape="683.56,180.89 683.35,180.85 680.60,178.60 678.95,174.85 678.40,169.60"/>
    </edge>
    <edge id=":C_7" function="internal">
        <lane id=":C_7_0" index="0" disallow="pedestrian" speed="6.51" length="4.75" shape="681.60,169.60 681.95,172.05 683.00,173.80 683.20,173.92"/>
    </edge>
    <edge id=":C_8" function="internal">
        <lane id=":C_8_0" index="0" disallow="pedestrian" speed="13.89" length="20.80" shape="681.60,169.60 681.60,190.40"/>
    </edge>
    <edge id=":C_9" function="internal">
        <lane id=":C_9_0" index="0" disallow="pedestrian" speed="8.67" length="5.56" shape="681.60,169.60 681.05,174.85 680.94,175.11"/>
    </edge>
    <edge id=":C_18" function="internal">
        <lane id=":C_18_0" index="0" disallow="pedestrian" speed="6.51" length="4.28" shape="683.20,173.92 684.75,174.85 687.20,175.20"/>
    </edge>
    <edge id=":C_19" function="internal">
        <lane id=":C_19_0" index="0" disallow="pedestrian" speed="8.67" length="11.29" shape="680.94,175.11 679.40,178.60 676.65,180.85 672.80,181.60"/>
    </edge>
    <edge id=":C_10" function="internal">
        <lane id=":C_10_0" index="0" disallow="pedestrian" speed="6.51" length="4.75" shape="672.80,175.20 675.25,174.85 677.00,173.80 677.12,173.60"/>
    </edge>
    <edge id=":C_11" function="internal">
        <lane id=":C_11_0" index="0" disallow="pedestrian" speed="13.89" length="14.40" shape="672.80,175.20 687.20,175.20"/>
        <lane id=":C_11_1" index="1" disallow="pedestrian" speed="13.89" length="14.40" shape="672.80,178.40 687.20,178.40"/>
    </edge>
    <edge id=":C_13" function="internal">
        <lane id=":C_13_0" index="0" disallow="pedestrian" speed="8.67" length="3.71" shape="672.80,178.40 676.44,179.11"/>
    </edge>
    <edge id=":C_20" function="internal">
        <lane id=":C_20_0" index="0" disallow="pedestrian" speed="6.51" length="4.28" shape="677.12,173.60 678.05,172.05 678.40,169.60"/>
    </edge>
    <edge id=":C_21" function="internal">
        <lane id=":C_21_0" index="0" disallow="pedestrian" speed="8.67" length="13.14" shape="676.44,179.11 676.65,179.15 679.40,181.40 681.05,185.15 681.60,190.40"/>
    </edge>
    <edge id=":C_c0" function="crossing" crossingEdges="C_NC NC_C">
        <lane id=":C_c0_0" index="0" allow="pedestrian" speed="2.78" length="6.40" width="4.00" shape="683.20,188.40 676.80,188.40" outlineShape="683.20,190.40 676.80,190.40 672.80,186.40 672.80,188.40 674.80,190.40 676.80,190.40 672.80,186.40 687.20,186.40 685.98,186.51 684.98,186.84 684.20,187.40 683.64,188.18 683.31,189.18"/>
    </edge>
    <edge id=":C_c1" function="crossing" crossingEdges="C_E E_C">
        <lane id=":C_c1_0" index="0" allow="pedestrian" speed="2.78" length="12.80" width="4.00" shape="685.20,173.60 685.20,186.40" outlineShape="687.20,173.50 687.20,186.50 683.20,190.40 685.20,190.40 687.20,188.40 687.20,186.40 683.20,190.40 683.20,169.60 683.31,170.82 683.64,171.82 684.20,172.60 684.98,173.16 685.98,173.49"/>
    </edge>
    <edge id=":C_c2" function="crossing" crossingEdges="C_SC SC_C">
        <lane id=":C_c2_0" index="0" allow="pedestrian" speed="2.78" length="6.40" width="4.00" shape="676.80,171.60 683.20,171.60" outlineShape="676.80,169.60 683.20,169.60 687.20,173.60 687.20,171.60 685.20,169.60 683.20,169.60 687.20,173.60 672.80,173.60 674.02,173.49 675.02,173.16 675.80,172.60 676.36,171.82 676.69,170.82"/>
    </edge>
    <edge id=":C_c3" function="crossing" crossingEdges="C_B B_C">
        <lane id=":C_c3_0" index="0" allow="pedestrian" speed="2.78" length="12.80" width="4.00" shape="674.80,186.40 674.80,173.60" outlineShape="672.80,186.50 672.80,173.50 676.80,169.60 674.80,169.60 672.80,171.60 672.80,173.60 676.80,169.60 676.80,190.40 676.69,189.18 676.36,188.18 675.80,187.40 675.02,186.84 674.02,186.51"/>
    </edge>
    <edge id=":C_w0" function="walkingarea">
        <lane id=":C_w0_0" index="0" allow="pedestrian" speed="2.78" length="3.30" width="4.00" shape="672.80,186.40 672.80,188.40 674.80,190.40 676.80,190.40 676.69,189.18 676.36,188.18 675.80,187.40 675.02,186.84 674.02,186.51"/>
    </edge>
    <edge id=":C_w1" function="walkingarea">
        <lane id=":C_w1_0" index="0" allow="pedestrian" speed="2.78" length="3.30" width="4.00" shape="683.20,190.40 685.20,190.40 687.20,188.40 687.20,186.40 685.98,186.51 684.98,186.84 684.20,187.40 683.64,188.18 683.31,189.18"/>
    </edge>
    <edge id=":C_w2" function="walkingarea">
        <lane id=":C_w2_0" index="0" allow="pedestrian" speed="2.78" length="3.30" width="4.00" shape="687.20,173.60 687.20,171.60 685.20,169.60 683.20,169.60 683.31,170.82 683.64,171.82 684.20,172.60 684.98,173.16 685.98,173.49"/>
    </edge>
    <edge id=":C_w3" function="walkingarea">
        <lane id=":C_w3_0" index="0" allow="pedestrian" speed="2.78" length="3.30" width="4.00" shape="676.80,169.60 674.80,169.60 672.80,171.60 672.80,173.60 674.02,173.49 675.02,173.16 675.80,172.60 676.36,171.82 676.69,170.82"/>
    </edge>
    <edge id=":E_w0" function="walkingarea">
        <lane id=":E_w0_0" index="0" allow="pedestrian" speed="2.78" length="14.80" width="2.00" shape="930.00,186.40 930.00,188.40 930.00,171.60 930.00,173.60"/>
    </edge>
    <edge id=":NA_w0" function="walkingarea">
        <lane id=":NA_w0_0" index="0" allow="pedestrian" speed="2.78" length="8.40" width="2.00" shape="246.80,360.00 244.80,360.00 255.20,360.00 253.20,360.00"/>
    </edge>
    <edge id=":NB_w0" function="walkingarea">
        <lane id=":NB_w0_0" index="0" allow="pedestrian" speed="2.78" length="8.40" width="2.00" shape="496.80,360.00 494.80,360.00 505.20,360.00 503.20,360.00"/>
    </edge>
    <edge id=":NC_w0" function="walkingarea">
        <lane id=":NC_w0_0" index="0" allow="pedestrian" speed="2.78" length="8.40" width="2.00" shape="676.80,360.00 674.80,360.00 685.20,360.00 683.20,360.00"/>
    </edge>
    <edge id=":SA_w0" function="walkingarea">
        <lane id=":SA_w0_0" index="0" allow="pedestrian" speed="2.78" length="8.40" width="2.00" shape="253.20,0.00 255.20,0.00 244.80,0.00 246.80,0.00"/>
    </edge>
    <edge id=":SB_w0" function="walkingarea">
        <lane id=":SB_w0_0" index="0" allow="pedestrian" speed="2.78" length="8.40" width="2.00" shape="503.20,0.00 505.20,0.00 494.80,0.00 496.80,0.00"/>
    </edge>
    <edge id=":SC_w0" function="walkingarea">
        <lane id=":SC_w0_0" index="0" allow="pedestrian" speed="2.78" length="8.40" width="2.00" shape="683.20,0.00 685.20,0.00 674.80,0.00 676.80,0.00"/>
    </edge>
    <edge id=":W_w0" function="walkingarea">
        <lane id=":W_w0_0" index="0" allow="pedestrian" speed="2.78" length="14.80" width="2.00" shape="0.00,173.60 0.00,171.60 0.00,188.40 0.00,186.40"/>
    </edge>

    <edge id="A_B" from="A" to="B" priority="2">
        <lane id="A_B_0" index="0" allow="pedestrian" speed="13.89" length="235.60" width="2.00" shape="257.20,172.60 492.80,172.60"/>
        <lane id="A_B_1" index="1" disallow="pedestrian" speed="13.89" length="235.60" shape="257.20,175.20 492.80,175.20"/>
        <lane id="A_B_2" index="2" disallow="pedestrian" speed="13.89" length="235.60" shape="257.20,178.40 492.80,178.40"/>
    </edge>
    <edge id="A_NA" from="A" to="NA" priority="1">
        <lane id="A_NA_0" index="0" allow="pedestrian" speed="13.89" length="169.60" width="2.00" shape="254.20,190.40 254.20,360.00"/>
        <lane id="A_NA_1" index="1" disallow="pedestrian" speed="13.89" length="169.60" shape="251.60,190.40 251.60,360.00"/>
    </edge>
    <edge id="A_SA" from="A" to="SA" priority="1">
        <lane id="A_SA_0" index="0" allow="pedestrian" speed="13.89" length="169.60" width="2.00" shape="245.80,169.60 245.80,0.00"/>
        <lane id="A_SA_1" index="1" disallow="pedestrian" speed="13.89" length="169.60" shape="248.40,169.60 248.40,0.00"/>
    </edge>
    <edge id="A_W" from="A" to="W" priority="2">
        <lane id="A_W_0" index="0" allow="pedestrian" speed="13.89" length="242.80" width="2.00" shape="242.80,187.40 0.00,187.40"/>
        <lane id="A_W_1" index="1" disallow="pedestrian" speed="13.89" length="242.80" shape="242.80,184.80 0.00,184.80"/>
        <lane id="A_W_2" index="2" disallow="pedestrian" speed="13.89" length="242.80" shape="242.80,181.60 0.00,181.60"/>
    </edge>
    <edge id="B_A" from="B" to="A" priority="2">
        <lane id="B_A_0" index="0" allow="pedestrian" speed="13.89" length="235.60" width="2.00" shape="492.80,187.40 257.20,187.40"/>
        <lane id="B_A_1" index="1" disallow="pedestrian" speed="13.89" length="235.60" shape="492.80,184.80 257.20,184.80"/>
        <lane id="B_A_2" index="2" disallow="pedestrian" speed="13.89" length="235.60" shape="492.80,181.60 257.20,181.60"/>
    </edge>
    <edge id="B_C" from="B" to="C" priority="2">
        <lane id="B_C_0" index="0" allow="pedestrian" speed="13.89" length="165.60" width="2.00" shape="507.20,172.60 672.80,172.60"/>
        <lane id="B_C_1" index="1" disallow="pedestrian" speed="13.89" length="165.60" shape="507.20,175.20 672.80,175.20"/>
        <lane id="B_C_2" index="2" disallow="pedestrian" speed="13.89" length="165.60" shape="507.20,178.40 672.80,178.40"/>
    </edge>
    <edge id="B_NB" from="B" to="NB" priority="1">
        <lane id="B_NB_0" index="0" allow="pedestrian" speed="13.89" length="169.60" width="2.00" shape="504.20,190.40 504.20,360.00"/>
        <lane id="B_NB_1" index="1" disallow="pedestrian" speed="13.89" length="169.60" shape="501.60,190.40 501.60,360.00"/>
    </edge>
    <edge id="B_SB" from="B" to="SB" priority="1">
        <lane id="B_SB_0" index="0" allow="pedestrian" speed="13.89" length="169.60" width="2.00" shape="495.80,169.60 495.80,0.00"/>
        <lane id="B_SB_1" index="1" disallow="pedestrian" speed="13.89" length="169.60" shape="498.40,169.60 498.40,0.00"/>
    </edge>
    <edge id="C_B" from="C" to="B" priority="2">
        <lane id="C_B_0" index="0" allow="pedestrian" speed="13.89" length="165.60" width="2.00" shape="672.80,187.40 507.20,187.40"/>
        <lane id="C_B_1" index="1" disallow="pedestrian" speed="13.89" length="165.60" shape="672.80,184.80 507.20,184.80"/>
        <lane id="C_B_2" index="2" disallow="pedestrian" speed="13.89" length="165.60" shape="672.80,181.60 507.20,181.60"/>
    </edge>
    <edge id="C_E" from="C" to="E" priority="2">
        <lane id="C_E_0" index="0" allow="pedestrian" speed="13.89" length="242.80" width="2.00" shape="687.20,172.60 930.00,172.60"/>
        <lane id="C_E_1" index="1" disallow="pedestrian" speed="13.89" length="242.80" shape="687.20,175.20 930.00,175.20"/>
        <lane id="C_E_2" index="2" disallow="pedestrian" speed="13.89" length="242.80" shape="687.20,178.40 930.00,178.40"/>
    </edge>
    <edge id="C_NC" from="C" to="NC" priority="1">
        <lane id="C_NC_0" index="0" allow="pedestrian" speed="13.89" length="169.60" width="2.00" shape="684.20,190.40 684.20,360.00"/>
        <lane id="C_NC_1" index="1" disallow="pedestrian" speed="13.89" length="169.60" shape="681.60,190.40 681.60,360.00"/>
    </edge>
    <edge id="C_SC" from="C" to="SC" priority="1">
        <lane id="C_SC_0" index="0" allow="pedestrian" speed="13.89" length="169.60" width="2.00" shape="675.80,169.60 675.80,0.00"/>
        <lane id="C_SC_1" index="1" disallow="pedestrian" speed="13.89" length="169.60" shape="678.40,169.60 678.40,0.00"/>
    </edge>
    <edge id="E_C" from="E" to="C" priority="2">
        <lane id="E_C_0" index="0" allow="pedestrian" speed="13.89" length="242.80" width="2.00" shape="930.00,187.40 687.20,187.40"/>
        <lane id="E_C_1" index="1" disallow="pedestrian" speed="13.89" length="242.80" shape="930.00,184.80 687.20,184.80"/>
        <lane id="E_C_2" index="2" disallow="pedestrian" speed="13.89" length="242.80" shape="930.00,181.60 687.20,181.60"/>
    </edge>
    <edge id="NA_A" from="NA" to="A" priority="1">
        <lane id="NA_A_0" index="0" allow="pedestrian" speed="13.89" length="169.60" width="2.00" shape="245.80,360.00 245.80,190.40"/>
        <lane id="NA_A_1" index="1" disallow="pedestrian" speed="13.89" length="169.60" shape="248.40,360.00 248.40,190.40"/>
    </edge>
    <edge id="NB_B" from="NB" to="B" priority="1">
        <lane id="NB_B_0" index="0" allow="pedestrian" speed="13.89" length="169.60" width="2.00" shape="495.80,360.00 495.80,190.40"/>
        <lane id="NB_B_1" index="1" disallow="pedestrian" speed="13.89" length="169.60" shape="498.40,360.00 498.40,190.40"/>
    </edge>
    <edge id="NC_C" from="NC" to="C" priority="1">
        <lane id="NC_C_0" index="0" allow="pedestrian" speed="13.89" length="169.60" width="2.00" shape="675.80,360.00 675.80,190.40"/>
        <lane id="NC_C_1" index="1" disallow="pedestrian" speed="13.89" length="169.60" shape="678.40,360.00 678.40,190.40"/>
    </edge>
    <edge id="SA_A" from="SA" to="A" priority="1">
        <lane id="SA_A_0" index="0" allow="pedestrian" speed="13.89" length="169.60" width="2.00" shape="254.20,0.00 254.20,169.60"/>
        <lane id="SA_A_1" index="1" disallow="pedestrian" speed="13.89" length="169.60" shape="251.60,0.00 251.60,169.60"/>
    </edge>
    <edge id="SB_B" from="SB" to="B" priority="1">
        <lane id="SB_B_0" index="0" allow="pedestrian" speed="13.89" length="169.60" width="2.00" shape="504.20,0.00 504.20,169.60"/>
        <lane id="SB_B_1" index="1" disallow="pedestrian" speed="13.89" length="169.60" shape="501.60,0.00 501.60,169.60"/>
    </edge>
    <edge id="SC_C" from="SC" to="C" priority="1">
        <lane id="SC_C_0" index="0" allow="pedestrian" speed="13.89" length="169.60" width="2.00" shape="684.20,0.00 684.20,169.60"/>
        <lane id="SC_C_1" index="1" disallow="pedestrian" speed="13.89" length="169.60" shape="681.60,0.00 681.60,169.60"/>
    </edge>
    <edge id="W_A" from="W" to="A" priority="2">
        <lane id="W_A_0" index="0" allow="pedestrian" speed="13.89" length="242.80" width="2.00" shape="0.00,172.60 242.80,172.60"/>
        <lane id="W_A_1" index="1" disallow="pedestrian" speed="13.89" length="242.80" shape="0.00,175.20 242.80,175.20"/>
        <lane id="W_A_2" index="2" disallow="pedestrian" speed="13.89" length="242.80" shape="0.00,178.40 242.80,178.40"/>
    </edge>

    <tlLogic id="A" type="static" programID="0" offset="0">
        <phase duration="36" state="rrrgGGgrrrgGGgGrGr"/>
        <phase duration="5"  state="rrrgGGgrrrgGGgrrrr"/>
        <phase duration="3"  state="rrryyyyrrryyyyrrrr"/>
        <phase duration="1"  state="rrrrrrrrrrrrrrrrrr"/>
        <phase duration="36" state="gGgrrrrgGgrrrrrGrG"/>
        <phase duration="5"  state="gGgrrrrgGgrrrrrrrr"/>
        <phase duration="3"  state="yyyrrrryyyrrrrrrrr"/>
        <phase duration="1"  state="rrrrrrrrrrrrrrrrrr"/>
    </tlLogic>
    <tlLogic id="B" type="static" programID="0" offset="0">
        <phase duration="36" state="rrrgGGgrrrgGGgGrGr"/>
        <phase duration="5"  state="rrrgGGgrrrgGGgrrrr"/>
        <phase duration="3"  state="rrryyyyrrryyyyrrrr"/>
        <phase duration="1"  state="rrrrrrrrrrrrrrrrrr"/>
        <phase duration="36" state="gGgrrrrgGgrrrrrGrG"/>
        <phase duration="5"  state="gGgrrrrgGgrrrrrrrr"/>
        <phase duration="3"  state="yyyrrrryyyrrrrrrrr"/>
        <phase duration="1"  state="rrrrrrrrrrrrrrrrrr"/>
    </tlLogic>
    <tlLogic id="C" type="static" programID="0" offset="0">
        <phase duration="36" state="rrrgGGgrrrgGGgGrGr"/>
        <phase duration="5"  state="rrrgGGgrrrgGGgrrrr"/>
        <phase duration="3"  state="rrryyyyrrryyyyrrrr"/>
        <phase duration="1"  state="rrrrrrrrrrrrrrrrrr"/>
        <phase duration="36" state="gGgrrrrgGgrrrrrGrG"/>
        <phase duration="5"  state="gGgrrrrgGgrrrrrrrr"/>
        <phase duration="3"  state="yyyrrrryyyrrrrrrrr"/>
        <phase duration="1"  state="rrrrrrrrrrrrrrrrrr"/>
    </tlLogic>

    <junction id="A" type="traffic_light" x="250.00" y="180.00" incLanes="NA_A_0 NA_A_1 B_A_0 B_A_1 B_A_2 SA_A_0 SA_A_1 W_A_0 W_A_1 W_A_2 :A_w1_0 :A_w2_0 :A_w3_0 :A_w0_0" intLanes=":A_14_0 :A_1_0 :A_15_0 :A_16_0 :A_4_0 :A_4_1 :A_17_0 :A_18_0 :A_8_0 :A_19_0 :A_20_0 :A_11_0 :A_11_1 :A_21_0 :A_c0_0 :A_c1_0 :A_c2_0 :A_c3_0" shape="244.80,190.40 255.20,190.40 255.42,189.29 255.70,188.90 256.09,188.62 256.59,188.46 257.20,188.40 257.20,171.60 256.09,171.38 255.70,171.10 255.42,170.71 255.26,170.21 255.20,169.60 244.80,169.60 244.58,170.71 244.30,171.10 243.91,171.38 243.41,171.54 242.80,171.60 242.80,188.40 243.91,188.62 244.30,188.90 244.58,189.29 244.74,189.79">
        <request index="0"  response="100100000000110000" foes="100100000000110000" cont="1"/>
        <request index="1"  response="010111110001110000" foes="010111111001110000" cont="0"/>
        <request index="2"  response="001111100101110000" foes="001111100101110000" cont="1"/>
        <request index="3"  response="001100000000000000" foes="001110000100000000" cont="1"/>
        <request index="4"  response="101000000000000101" foes="101010001100000111" cont="0"/>
        <request index="5"  response="101000001000000100" foes="101010001100000111" cont="0"/>
        <request index="6"  response="011001111000000100" foes="011001111100000110" cont="1"/>
        <request index="7"  response="011001100000000000" foes="011001100000000000" cont="1"/>
        <request index="8"  response="010111100001111000" foes="010111100001111100" cont="0"/>
        <request index="9"  response="110011100001110010" foes="110011100001110010" cont="1"/>
        <request index="10" response="110000000000000000" foes="110000000001000010" cont="1"/>
        <request index="11" response="101000001010000000" foes="101000001111000110" cont="0"/>
        <request index="12" response="101000001000000100" foes="101000001111000110" cont="0"/>
        <request index="13" response="100100001000111100" foes="100100001100111110" cont="1"/>
        <request index="14" response="000000000000000000" foes="000010000100001111" cont="0"/>
        <request index="15" response="000000000000000000" foes="000001100011111100" cont="0"/>
        <request index="16" response="000000000000000000" foes="000000011111000010" cont="0"/>
        <request index="17" response="000000000000000000" foes="000011111000110001" cont="0"/>
    </junction>
    <junction id="B" type="traffic_light" x="500.00" y="180.00" incLanes="NB_B_0 NB_B_1 C_B_0 C_B_1 C_B_2 SB_B_0 SB_B_1 A_B_0 A_B_1 A_B_2 :B_w1_0 :B_w2_0 :B_w3_0 :B_w0_0" intLanes=":B_14_0 :B_1_0 :B_15_0 :B_16_0 :B_4_0 :B_4_1 :B_17_0 :B_18_0 :B_8_0 :B_19_0 :B_20_0 :B_11_0 :B_11_1 :B_21_0 :B_c0_0 :B_c1_0 :B_c2_0 :B_c3_0" shape="494.80,190.40 505.20,190.40 505.42,189.29 505.70,188.90 506.09,188.62 506.59,188.46 507.20,188.40 507.20,171.60 506.09,171.38 505.70,171.10 505.42,170.71 505.26,170.21 505.20,169.60 494.80,169.60 494.58,170.71 494.30,171.10 493.91,171.38 493.41,171.54 492.80,171.60 492.80,188.40 493.91,188.62 494.30,188.90 494.58,189.29 494.74,189.79">
        <request index="0"  response="100100000000110000" foes="100100000000110000" cont="1"/>
        <request index="1"  response="010111110001110000" foes="010111111001110000" cont="0"/>
        <request index="2"  response="001111100101110000" foes="001111100101110000" cont="1"/>
        <request index="3"  response="001100000000000000" foes="001110000100000000" cont="1"/>
        <request index="4"  response="101000000000000101" foes="101010001100000111" cont="0"/>
        <request index="5"  response="101000001000000100" foes="101010001100000111" cont="0"/>
        <request index="6"  response="011001111000000100" foes="011001111100000110" cont="1"/>
        <request index="7"  response="011001100000000000" foes="011001100000000000" cont="1"/>
        <request index="8"  response="010111100001111000" foes="010111100001111100" cont="0"/>
        <request index="9"  response="110011100001110010" foes="110011100001110010" cont="1"/>
        <request index="10" response="110000000000000000" foes="110000000001000010" cont="1"/>
        <request index="11" response="101000001010000000" foes="101000001111000110" cont="0"/>
        <request index="12" response="101000001000000100" foes="101000001111000110" cont="0"/>
        <request index="13" response="100100001000111100" foes="100100001100111110" cont="1"/>
        <request index="14" response="000000000000000000" foes="000010000100001111" cont="0"/>
        <request index="15" response="000000000000000000" foes="000001100011111100" cont="0"/>
        <request index="16" response="000000000000000000" foes="000000011111000010" cont="0"/>
        <request index="17" response="000000000000000000" foes="000011111000110001" cont="0"/>
    </junction>
    <junction id="C" type="traffic_light" x="680.00" y="180.00" incLanes="NC_C_0 NC_C_1 E_C_0 E_C_1 E_C_2 SC_C_0 SC_C_1 B_C_0 B_C_1 B_C_2 :C_w1_0 :C_w2_0 :C_w3_0 :C_w0_0" intLanes=":C_14_0 :C_1_0 :C_15_0 :C_16_0 :C_4_0 :C_4_1 :C_17_0 :C_18_0 :C_8_0 :C_19_0 :C_20_0 :C_11_0 :C_11_1 :C_21_0 :C_c0_0 :C_c1_0 :C_c2_0 :C_c3_0" shape="674.80,190.40 685.20,190.40 685.42,189.29 685.70,188.90 686.09,188.62 686.59,188.46 687.20,188.40 687.20,171.60 686.09,171.38 685.70,171.10 685.42,170.71 685.26,170.21 685.20,169.60 674.80,169.60 674.58,170.71 674.30,171.10 673.91,171.38 673.41,171.54 672.80,171.60 672.80,188.40 673.91,188.62 674.30,188.90 674.58,189.29 674.74,189.79">
        <request index="0"  response="100100000000110000" foes="100100000000110000" cont="1"/>
        <request index="1"  response="010111110001110000" foes="010111111001110000" cont="0"/>
        <request index="2"  response="001111100101110000" foes="001111100101110000" cont="1"/>
        <request index="3"  response="001100000000000000" foes="001110000100000000" cont="1"/>
        <request index="4"  response="101000000000000101" foes="101010001100000111" cont="0"/>
        <request index="5"  response="101000001000000100" foes="101010001100000111" cont="0"/>
        <request index="6"  response="011001111000000100" foes="011001111100000110" cont="1"/>
        <request index="7"  response="011001100000000000" foes="011001100000000000" cont="1"/>
        <request index="8"  response="010111100001111000" foes="010111100001111100" cont="0"/>
        <request index="9"  response="110011100001110010" foes="110011100001110010" cont="1"/>
        <request index="10" response="110000000000000000" foes="110000000001000010" cont="1"/>
        <request index="11" response="101000001010000000" foes="101000001111000110" cont="0"/>
        <request index="12" response="101000001000000100" foes="101000001111000110" cont="0"/>
        <request index="13" response="100100001000111100" foes="100100001100111110" cont="1"/>
        <request index="14" response="000000000000000000" foes="000010000100001111" cont="0"/>
        <request index="15" response="000000000000000000" foes="000001100011111100" cont="0"/>
        <request index="16" response="000000000000000000" foes="000000011111000010" cont="0"/>
        <request index="17" response="000000000000000000" foes="000011111000110001" cont="0"/>
    </junction>
    <junction id="E" type="dead_end" x="930.00" y="180.00" incLanes="C_E_0 C_E_1 C_E_2" intLanes="" shape="930.00,180.00 930.00,171.60 930.00,180.00"/>
    <junction id="NA" type="dead_end" x="250.00" y="360.00" incLanes="A_NA_0 A_NA_1" intLanes="" shape="250.00,360.00 255.20,360.00 250.00,360.00"/>
    <junction id="NB" type="dead_end" x="500.00" y="360.00" incLanes="B_NB_0 B_NB_1" intLanes="" shape="500.00,360.00 505.20,360.00 500.00,360.00"/>
    <junction id="NC" type="dead_end" x="680.00" y="360.00" incLanes="C_NC_0 C_NC_1" intLanes="" shape="680.00,360.00 685.20,360.00 680.00,360.00"/>
    <junction id="SA" type="dead_end" x="250.00" y="0.00" incLanes="A_SA_0 A_SA_1" intLanes="" shape="250.00,0.00 244.80,0.00 250.00,0.00"/>
    <junction id="SB" type="dead_end" x="500.00" y="0.00" incLanes="B_SB_0 B_SB_1" intLanes="" shape="500.00,0.00 494.80,0.00 500.00,0.00"/>
    <junction id="SC" type="dead_end" x="680.00" y="0.00" incLanes="C_SC_0 C_SC_1" intLanes="" shape="680.00,0.00 674.80,0.00 680.00,0.00"/>
    <junction id="W" type="dead_end" x="0.00" y="180.00" incLanes="A_W_0 A_W_1 A_W_2" intLanes="" shape="0.00,180.00 0.00,188.40 0.00,180.00"/>

    <junction id=":A_14_0" type="internal" x="246.80" y="186.08" incLanes=":A_0_0" intLanes=":A_4_0 :A_4_1 :A_9_0 :A_c0_0 :A_c3_0"/>
    <junction id=":A_15_0" type="internal" x="249.06" y="184.89" incLanes=":A_2_0 SA_A_1" intLanes=":A_4_0 :A_4_1 :A_6_0 :A_7_0 :A_8_0 :A_11_0 :A_11_1 :A_13_0 :A_c0_0 :A_c1_0"/>
    <junction id=":A_16_0" type="internal" x="252.88" y="186.40" incLanes=":A_3_0" intLanes=":A_8_0 :A_13_0 :A_c0_0 :A_c1_0"/>
    <junction id=":A_17_0" type="internal" x="253.56" y="180.89" incLanes=":A_6_0 W_A_1 W_A_2" intLanes=":A_1_0 :A_2_0 :A_8_0 :A_9_0 :A_10_0 :A_11_0 :A_11_1 :A_c1_0 :A_c2_0"/>
    <junction id=":A_18_0" type="internal" x="253.20" y="173.92" incLanes=":A_7_0" intLanes=":A_2_0 :A_11_0 :A_11_1 :A_c1_0 :A_c2_0"/>
    <junction id=":A_19_0" type="internal" x="250.94" y="175.11" incLanes=":A_9_0 NA_A_1" intLanes=":A_0_0 :A_1_0 :A_4_0 :A_4_1 :A_6_0 :A_11_0 :A_11_1 :A_13_0 :A_c2_0 :A_c3_0"/>
    <junction id=":A_20_0" type="internal" x="247.12" y="173.60" incLanes=":A_10_0" intLanes=":A_1_0 :A_6_0 :A_c2_0 :A_c3_0"/>
    <junction id=":A_21_0" type="internal" x="246.44" y="179.11" incLanes=":A_13_0 B_A_1 B_A_2" intLanes=":A_1_0 :A_2_0 :A_3_0 :A_4_0 :A_4_1 :A_8_0 :A_9_0 :A_c0_0 :A_c3_0"/>
    <junction id=":B_14_0" type="internal" x="496.80" y="186.08" incLanes=":B_0_0" intLanes=":B_4_0 :B_4_1 :B_9_0 :B_c0_0 :B_c3_0"/>
    <junction id=":B_15_0" type="internal" x="499.06" y="184.89" incLanes=":B_2_0 SB_B_1" intLanes=":B_4_0 :B_4_1 :B_6_0 :B_7_0 :B_8_0 :B_11_0 :B_11_1 :B_13_0 :B_c0_0 :B_c1_0"/>
    <junction id=":B_16_0" type="internal" x="502.88" y="186.40" incLanes=":B_3_0" intLanes=":B_8_0 :B_13_0 :B_c0_0 :B_c1_0"/>
    <junction id=":B_17_0" type="internal" x="503.56" y="180.89" incLanes=":B_6_0 A_B_1 A_B_2" intLanes=":B_1_0 :B_2_0 :B_8_0 :B_9_0 :B_10_0 :B_11_0 :B_11_1 :B_c1_0 :B_c2_0"/>
    <junction id=":B_18_0" type="internal" x="503.20" y="173.92" incLanes=":B_7_0" intLanes=":B_2_0 :B_11_0 :B_11_1 :B_c1_0 :B_c2_0"/>
    <junction id=":B_19_0" type="internal" x="500.94" y="175.11" incLanes=":B_9_0 NB_B_1" intLanes=":B_0_0 :B_1_0 :B_4_0 :B_4_1 :B_6_0 :B_11_0 :B_11_1 :B_13_0 :B_c2_0 :B_c3_0"/>
    <junction id=":B_20_0" type="internal" x="497.12" y="173.60" incLanes=":B_10_0" intLanes=":B_1_0 :B_6_0 :B_c2_0 :B_c3_0"/>
    <junction id=":B_21_0" type="internal" x="496.44" y="179.11" incLanes=":B_13_0 C_B_1 C_B_2" intLanes=":B_1_0 :B_2_0 :B_3_0 :B_4_0 :B_4_1 :B_8_0 :B_9_0 :B_c0_0 :B_c3_0"/>
    <junction id=":C_14_0" type="internal" x="676.80" y="186.08" incLanes=":C_0_0" intLanes=":C_4_0 :C_4_1 :C_9_0 :C_c0_0 :C_c3_0"/>
    <junction id=":C_15_0" type="internal" x="679.06" y="184.89" incLanes=":C_2_0 SC_C_1" intLanes=":C_4_0 :C_4_1 :C_6_0 :C_7_0 :C_8_0 :C_11_0 :C_11_1 :C_13_0 :C_c0_0 :C_c1_0"/>
    <junction id=":C_16_0" type="internal" x="682.88" y="186.40" incLanes=":C_3_0" intLanes=":C_8_0 :C_13_0 :C_c0_0 :C_c1_0"/>
    <junction id=":C_17_0" type="internal" x="683.56" y="180.89" incLanes=":C_6_0 B_C_1 B_C_2" intLanes=":C_1_0 :C_2_0 :C_8_0 :C_9_0 :C_10_0 :C_11_0 :C_11_1 :C_c1_0 :C_c2_0"/>
    <junction id=":C_18_0" type="internal" x="683.20" y="173.92" incLanes=":C_7_0" intLanes=":C_2_0 :C_11_0 :C_11_1 :C_c1_0 :C_c2_0"/>
    <junction id=":C_19_0" type="internal" x="680.94" y="175.11" incLanes=":C_9_0 NC_C_1" intLanes=":C_0_0 :C_1_0 :C_4_0 :C_4_1 :C_6_0 :C_11_0 :C_11_1 :C_13_0 :C_c2_0 :C_c3_0"/>
    <junction id=":C_20_0" type="internal" x="677.12" y="173.60" incLanes=":C_10_0" intLanes=":C_1_0 :C_6_0 :C_c2_0 :C_c3_0"/>
    <junction id=":C_21_0" type="internal" x="676.44" y="179.11" incLanes=":C_13_0 E_C_1 E_C_2" intLanes=":C_1_0 :C_2_0 :C_3_0 :C_4_0 :C_4_1 :C_8_0 :C_9_0 :C_c0_0 :C_c3_0"/>

    <connection from="A_B" to="B_SB" fromLane="1" toLane="1" via=":B_10_0" tl="B" linkIndex="10" dir="r" state="o"/>
    <connection from="A_B" to="B_C" fromLane="1" toLane="1" via=":B_11_0" tl="B" linkIndex="11" dir="s" state="o"/>
    <connection from="A_B" to="B_C" fromLane="2" toLane="2" via=":B_11_1" tl="B" linkIndex="12" dir="s" state="o"/>
    <connection from="A_B" to="B_NB" fromLane="2" toLane="1" via=":B_13_0" tl="B" linkIndex="13" dir="l" state="o"/>
    <connection from="B_A" to="A_NA" fromLane="1" toLane="1" via=":A_3_0" tl="A" linkIndex="3" dir="r" state="o"/>
    <connection from="B_A" to="A_W" fromLane="1" toLane="1" via=":A_4_0" tl="A" linkIndex="4" dir="s" state="o"/>
    <connection from="B_A" to="A_W" fromLane="2" toLane="2" via=":A_4_1" tl="A" linkIndex="5" dir="s" state="o"/>
    <connection from="B_A" to="A_SA" fromLane="2" toLane="1" via=":A_6_0" tl="A" linkIndex="6" dir="l" state="o"/>
    <connection from="B_C" to="C_SC" fromLane="1" toLane="1" via=":C_10_0" tl="C" linkIndex="10" dir="r" state="o"/>
    <connection from="B_C" to="C_E" fromLane="1" toLane="1" via=":C_11_0" tl="C" linkIndex="11" dir="s" state="o"/>
    <connection from="B_C" to="C_E" fromLane="2" toLane="2" via=":C_11_1" tl="C" linkIndex="12" dir="s" state="o"/>
    <connection from="B_C" to="C_NC" fromLane="2" toLane="1" via=":C_13_0" tl="C" linkIndex="13" dir="l" state="o"/>
    <connection from="C_B" to="B_NB" fromLane="1" toLane="1" via=":B_3_0" tl="B" linkIndex="3" dir="r" state="o"/>
    <connection from="C_B" to="B_A" fromLane="1" toLane="1" via=":B_4_0" tl="B" linkIndex="4" dir="s" state="o"/>
    <connection from="C_B" to="B_A" fromLane="2" toLane="2" via=":B_4_1" tl="B" linkIndex="5" dir="s" state="o"/>
    <connection from="C_B" to="B_SB" fromLane="2" toLane="1" via=":B_6_0" tl="B" linkIndex="6" dir="l" state="o"/>
    <connection from="E_C" to="C_NC" fromLane="1" toLane="1" via=":C_3_0" tl="C" linkIndex="3" dir="r" state="o"/>
    <connection from="E_C" to="C_B" fromLane="1" toLane="1" via=":C_4_0" tl="C" linkIndex="4" dir="s" state="o"/>
    <connection from="E_C" to="C_B" fromLane="2" toLane="2" via=":C_4_1" tl="C" linkIndex="5" dir="s" state="o"/>
    <connection from="E_C" to="C_SC" fromLane="2" toLane="1" via=":C_6_0" tl="C" linkIndex="6" dir="l" state="o"/>
    <connection from="NA_A" to="A_W" fromLane="1" toLane="1" via=":A_0_0" tl="A" linkIndex="0" dir="r" state="o"/>
    <connection from="NA_A" to="A_SA" fromLane="1" toLane="1" via=":A_1_0" tl="A" linkIndex="1" dir="s" state="o"/>
    <connection from="NA_A" to="A_B" fromLane="1" toLane="2" via=":A_2_0" tl="A" linkIndex="2" dir="l" state="o"/>
    <connection from="NB_B" to="B_A" fromLane="1" toLane="1" via=":B_0_0" tl="B" linkIndex="0" dir="r" state="o"/>
    <connection from="NB_B" to="B_SB" fromLane="1" toLane="1" via=":B_1_0" tl="B" linkIndex="1" dir="s" state="o"/>
    <connection from="NB_B" to="B_C" fromLane="1" toLane="2" via=":B_2_0" tl="B" linkIndex="2" dir="l" state="o"/>
    <connection from="NC_C" to="C_B" fromLane="1" toLane="1" via=":C_0_0" tl="C" linkIndex="0" dir="r" state="o"/>
    <connection from="NC_C" to="C_SC" fromLane="1" toLane="1" via=":C_1_0" tl="C" linkIndex="1" dir="s" state="o"/>
    <connection from="NC_C" to="C_E" fromLane="1" toLane="2" via=":C_2_0" tl="C" linkIndex="2" dir="l" state="o"/>
    <connection from="SA_A" to="A_B" fromLane="1" toLane="1" via=":A_7_0" tl="A" linkIndex="7" dir="r" state="o"/>
    <connection from="SA_A" to="A_NA" fromLane="1" toLane="1" via=":A_8_0" tl="A" linkIndex="8" dir="s" state="o"/>
    <connection from="SA_A" to="A_W" fromLane="1" toLane="2" via=":A_9_0" tl="A" linkIndex="9" dir="l" state="o"/>
    <connection from="SB_B" to="B_C" fromLane="1" toLane="1" via=":B_7_0" tl="B" linkIndex="7" dir="r" state="o"/>
    <connection from="SB_B" to="B_NB" fromLane="1" toLane="1" via=":B_8_0" tl="B" linkIndex="8" dir="s" state="o"/>
    <connection from="SB_B" to="B_A" fromLane="1" toLane="2" via=":B_9_0" tl="B" linkIndex="9" dir="l" state="o"/>
    <connection from="SC_C" to="C_E" fromLane="1" toLane="1" via=":C_7_0" tl="C" linkIndex="7" dir="r" state="o"/>
    <connection from="SC_C" to="C_NC" fromLane="1" toLane="1" via=":C_8_0" tl="C" linkIndex="8" dir="s" state="o"/>
    <connection from="SC_C" to="C_B" fromLane="1" toLane="2" via=":C_9_0" tl="C" linkIndex="9" dir="l" state="o"/>
    <connection from="W_A" to="A_SA" fromLane="1" toLane="1" via=":A_10_0" tl="A" linkIndex="10" dir="r" state="o"/>
    <connection from="W_A" to="A_B" fromLane="1" toLane="1" via=":A_11_0" tl="A" linkIndex="11" dir="s" state="o"/>
    <connection from="W_A" to="A_B" fromLane="2" toLane="2" via=":A_11_1" tl="A" linkIndex="12" dir="s" state="o"/>
    <connection from="W_A" to="A_NA" fromLane="2" toLane="1" via=":A_13_0" tl="A" linkIndex="13" dir="l" state="o"/>

    <connection from=":A_0" to="A_W" fromLane="0" toLane="1" via=":A_14_0" dir="r" state="m"/>
    <connection from=":A_14" to="A_W" fromLane="0" toLane="1" dir="r" state="m"/>
    <connection from=":A_1" to="A_SA" fromLane="0" toLane="1" dir="s" state="M"/>
    <connection from=":A_2" to="A_B" fromLane="0" toLane="2" via=":A_15_0" dir="l" state="m"/>
    <connection from=":A_15" to="A_B" fromLane="0" toLane="2" dir="l" state="m"/>
    <connection from=":A_3" to="A_NA" fromLane="0" toLane="1" via=":A_16_0" dir="r" state="m"/>
    <connection from=":A_16" to="A_NA" fromLane="0" toLane="1" dir="r" state="m"/>
    <connection from=":A_4" to="A_W" fromLane="0" toLane="1" dir="s" state="M"/>
    <connection from=":A_4" to="A_W" fromLane="1" toLane="2" dir="s" state="M"/>
    <connection from=":A_6" to="A_SA" fromLane="0" toLane="1" via=":A_17_0" dir="l" state="m"/>
    <connection from=":A_17" to="A_SA" fromLane="0" toLane="1" dir="l" state="m"/>
    <connection from=":A_7" to="A_B" fromLane="0" toLane="1" via=":A_18_0" dir="r" state="m"/>
    <connection from=":A_18" to="A_B" fromLane="0" toLane="1" dir="r" state="m"/>
    <connection from=":A_8" to="A_NA" fromLane="0" toLane="1" dir="s" state="M"/>
    <connection from=":A_9" to="A_W" fromLane="0" toLane="2" via=":A_19_0" dir="l" state="m"/>
    <connection from=":A_19" to="A_W" fromLane="0" toLane="2" dir="l" state="m"/>
    <connection from=":A_10" to="A_SA" fromLane="0" toLane="1" via=":A_20_0" dir="r" state="m"/>
    <connection from=":A_20" to="A_SA" fromLane="0" toLane="1" dir="r" state="m"/>
    <connection from=":A_11" to="A_B" fromLane="0" toLane="1" dir="s" state="M"/>
    <connection from=":A_11" to="A_B" fromLane="1" toLane="2" dir="s" state="M"/>
    <connection from=":A_13" to="A_NA" fromLane="0" toLane="1" via=":A_21_0" dir="l" state="m"/>
    <connection from=":A_21" to="A_NA" fromLane="0" toLane="1" dir="l" state="m"/>
    <connection from=":B_0" to="B_A" fromLane="0" toLane="1" via=":B_14_0" dir="r" state="m"/>
    <connection from=":B_14" to="B_A" fromLane="0" toLane="1" dir="r" state="m"/>
    <connection from=":B_1" to="B_SB" fromLane="0" toLane="1" dir="s" state="M"/>
    <connection from=":B_2" to="B_C" fromLane="0" toLane="2" via=":B_15_0" dir="l" state="m"/>
    <connection from=":B_15" to="B_C" fromLane="0" toLane="2" dir="l" state="m"/>
    <connection from=":B_3" to="B_NB" fromLane="0" toLane="1" via=":B_16_0" dir="r" state="m"/>
    <connection from=":B_16" to="B_NB" fromLane="0" toLane="1" dir="r" state="m"/>
    <connection from=":B_4" to="B_A" fromLane="0" toLane="1" dir="s" state="M"/>
    <connection from=":B_4" to="B_A" fromLane="1" toLane="2" dir="s" state="M"/>
    <connection from=":B_6" to="B_SB" fromLane="0" toLane="1" via=":B_17_0" dir="l" state="m"/>
    <connection from=":B_17" to="B_SB" fromLane="0" toLane="1" dir="l" state="m"/>
    <connection from=":B_7" to="B_C" fromLane="0" toLane="1" via=":B_18_0" dir="r" state="m"/>
    <connection from=":B_18" to="B_C" fromLane="0" toLane="1" dir="r" state="m"/>
    <connection from=":B_8" to="B_NB" fromLane="0" toLane="1" dir="s" state="M"/>
    <connection from=":B_9" to="B_A" fromLane="0" toLane="2" via=":B_19_0" dir="l" state="m"/>
    <connection from=":B_19" to="B_A" fromLane="0" toLane="2" dir="l" state="m"/>
    <connection from=":B_10" to="B_SB" fromLane="0" toLane="1" via=":B_20_0" dir="r" state="m"/>
    <connection from=":B_20" to="B_SB" fromLane="0" toLane="1" dir="r" state="m"/>
    <connection from=":B_11" to="B_C" fromLane="0" toLane="1" dir="s" state="M"/>
    <connection from=":B_11" to="B_C" fromLane="1" toLane="2" dir="s" state="M"/>
    <connection from=":B_13" to="B_NB" fromLane="0" toLane="1" via=":B_21_0" dir="l" state="m"/>
    <connection from=":B_21" to="B_NB" fromLane="0" toLane="1" dir="l" state="m"/>
    <connection from=":C_0" to="C_B" fromLane="0" toLane="1" via=":C_14_0" dir="r" state="m"/>
    <connection from=":C_14" to="C_B" fromLane="0" toLane="1" dir="r" state="m"/>
    <connection from=":C_1" to="C_SC" fromLane="0" toLane="1" dir="s" state="M"/>
    <connection from=":C_2" to="C_E" fromLane="0" toLane="2" via=":C_15_0" dir="l" state="m"/>
    <connection from=":C_15" to="C_E" fromLane="0" toLane="2" dir="l" state="m"/>
    <connection from=":C_3" to="C_NC" fromLane="0" toLane="1" via=":C_16_0" dir="r" state="m"/>
    <connection from=":C_16" to="C_NC" fromLane="0" toLane="1" dir="r" state="m"/>
    <connection from=":C_4" to="C_B" fromLane="0" toLane="1" dir="s" state="M"/>
    <connection from=":C_4" to="C_B" fromLane="1" toLane="2" dir="s" state="M"/>
    <connection from=":C_6" to="C_SC" fromLane="0" toLane="1" via=":C_17_0" dir="l" state="m"/>
    <connection from=":C_17" to="C_SC" fromLane="0" toLane="1" dir="l" state="m"/>
    <connection from=":C_7" to="C_E" fromLane="0" toLane="1" via=":C_18_0" dir="r" state="m"/>
    <connection from=":C_18" to="C_E" fromLane="0" toLane="1" dir="r" state="m"/>
    <connection from=":C_8" to="C_NC" fromLane="0" toLane="1" dir="s" state="M"/>
    <connection from=":C_9" to="C_B" fromLane="0" toLane="2" via=":C_19_0" dir="l" state="m"/>
    <connection from=":C_19" to="C_B" fromLane="0" toLane="2" dir="l" state="m"/>
    <connection from=":C_10" to="C_SC" fromLane="0" toLane="1" via=":C_20_0" dir="r" state="m"/>
    <connection from=":C_20" to="C_SC" fromLane="0" toLane="1" dir="r" state="m"/>
    <connection from=":C_11" to="C_E" fromLane="0" toLane="1" dir="s" state="M"/>
    <connection from=":C_11" to="C_E" fromLane="1" toLane="2" dir="s" state="M"/>
    <connection from=":C_13" to="C_NC" fromLane="0" toLane="1" via=":C_21_0" dir="l" state="m"/>
    <connection from=":C_21" to="C_NC" fromLane="0" toLane="1" dir="l" state="m"/>

    <connection from=":A_c0" to=":A_w0" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":A_c1" to=":A_w1" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":A_c2" to=":A_w2" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":A_c3" to=":A_w3" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":A_w0" to=":A_c3" fromLane="0" toLane="0" tl="A" linkIndex="17" dir="s" state="M"/>
    <connection from=":A_w0" to="A_W" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from="NA_A" to=":A_w0" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":A_w1" to=":A_c0" fromLane="0" toLane="0" tl="A" linkIndex="14" dir="s" state="M"/>
    <connection from=":A_w1" to="A_NA" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from="B_A" to=":A_w1" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":A_w2" to=":A_c1" fromLane="0" toLane="0" tl="A" linkIndex="15" dir="s" state="M"/>
    <connection from=":A_w2" to="A_B" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from="SA_A" to=":A_w2" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":A_w3" to=":A_c2" fromLane="0" toLane="0" tl="A" linkIndex="16" dir="s" state="M"/>
    <connection from=":A_w3" to="A_SA" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from="W_A" to=":A_w3" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":B_c0" to=":B_w0" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":B_c1" to=":B_w1" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":B_c2" to=":B_w2" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":B_c3" to=":B_w3" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":B_w0" to=":B_c3" fromLane="0" toLane="0" tl="B" linkIndex="17" dir="s" state="M"/>
    <connection from=":B_w0" to="B_A" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from="NB_B" to=":B_w0" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":B_w1" to=":B_c0" fromLane="0" toLane="0" tl="B" linkIndex="14" dir="s" state="M"/>
    <connection from=":B_w1" to="B_NB" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from="C_B" to=":B_w1" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":B_w2" to=":B_c1" fromLane="0" toLane="0" tl="B" linkIndex="15" dir="s" state="M"/>
    <connection from=":B_w2" to="B_C" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from="SB_B" to=":B_w2" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":B_w3" to=":B_c2" fromLane="0" toLane="0" tl="B" linkIndex="16" dir="s" state="M"/>
    <connection from=":B_w3" to="B_SB" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from="A_B" to=":B_w3" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":C_c0" to=":C_w0" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":C_c1" to=":C_w1" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":C_c2" to=":C_w2" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":C_c3" to=":C_w3" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":C_w0" to=":C_c3" fromLane="0" toLane="0" tl="C" linkIndex="17" dir="s" state="M"/>
    <connection from=":C_w0" to="C_B" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from="NC_C" to=":C_w0" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":C_w1" to=":C_c0" fromLane="0" toLane="0" tl="C" linkIndex="14" dir="s" state="M"/>
    <connection from=":C_w1" to="C_NC" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from="E_C" to=":C_w1" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":C_w2" to=":C_c1" fromLane="0" toLane="0" tl="C" linkIndex="15" dir="s" state="M"/>
    <connection from=":C_w2" to="C_E" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from="SC_C" to=":C_w2" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":C_w3" to=":C_c2" fromLane="0" toLane="0" tl="C" linkIndex="16" dir="s" state="M"/>
    <connection from=":C_w3" to="C_SC" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from="B_C" to=":C_w3" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":E_w0" to="E_C" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from="C_E" to=":E_w0" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":NA_w0" to="NA_A" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from="A_NA" to=":NA_w0" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":NB_w0" to="NB_B" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from="B_NB" to=":NB_w0" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":NC_w0" to="NC_C" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from="C_NC" to=":NC_w0" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":SA_w0" to="SA_A" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from="A_SA" to=":SA_w0" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":SB_w0" to="SB_B" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from="B_SB" to=":SB_w0" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":SC_w0" to="SC_C" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from="C_SC" to=":SC_w0" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from=":W_w0" to="W_A" fromLane="0" toLane="0" dir="s" state="M"/>
    <connection from="A_W" to=":W_w0" fromLane="0" toLane="0" dir="s" state="M"/>
</net>
