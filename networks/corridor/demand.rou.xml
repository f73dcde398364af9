<routes>
    <vType id="bus" vClass="bus"/>
    <flow id="W_A-C_E-0" from="W_A" to="C_E" begin="0" end="3600" period="exp(0.1944)" departLane="best" departSpeed="max"/>
    <flow id="E_C-A_W-0" from="E_C" to="A_W" begin="0" end="3600" period="exp(0.1528)" departLane="best" departSpeed="max"/>
    <flow id="NA_A-A_SA-0" from="NA_A" to="A_SA" begin="0" end="3600" period="exp(0.0250)" departLane="best" departSpeed="max"/>
    <flow id="SA_A-A_NA-0" from="SA_A" to="A_NA" begin="0" end="3600" period="exp(0.0250)" departLane="best" departSpeed="max"/>
    <flow id="NA_A-A_W-0" from="NA_A" to="A_W" begin="0" end="3600" period="exp(0.0111)" departLane="best" departSpeed="max"/>
    <flow id="SA_A-C_E-0" from="SA_A" to="C_E" begin="0" end="3600" period="exp(0.0111)" departLane="best" departSpeed="max"/>
    <flow id="SA_A-A_W-0" from="SA_A" to="A_W" begin="0" end="3600" period="exp(0.0056)" departLane="best" departSpeed="max"/>
    <flow id="W_A-A_SA-0" from="W_A" to="A_SA" begin="0" end="3600" period="exp(0.0111)" departLane="best" departSpeed="max"/>
    <flow id="E_C-A_SA-0" from="E_C" to="A_SA" begin="0" end="3600" period="exp(0.0069)" departLane="best" departSpeed="max"/>
    <flow id="NB_B-B_SB-0" from="NB_B" to="B_SB" begin="0" end="3600" period="exp(0.0250)" departLane="best" departSpeed="max"/>
    <flow id="SB_B-B_NB-0" from="SB_B" to="B_NB" begin="0" end="3600" period="exp(0.0250)" departLane="best" departSpeed="max"/>
    <flow id="NB_B-A_W-0" from="NB_B" to="A_W" begin="0" end="3600" period="exp(0.0111)" departLane="best" departSpeed="max"/>
    <flow id="SB_B-C_E-0" from="SB_B" to="C_E" begin="0" end="3600" period="exp(0.0111)" departLane="best" departSpeed="max"/>
    <flow id="SB_B-A_W-0" from="SB_B" to="A_W" begin="0" end="3600" period="exp(0.0056)" departLane="best" departSpeed="max"/>
    <flow id="W_A-B_SB-0" from="W_A" to="B_SB" begin="0" end="3600" period="exp(0.0111)" departLane="best" departSpeed="max"/>
    <flow id="E_C-B_SB-0" from="E_C" to="B_SB" begin="0" end="3600" period="exp(0.0069)" departLane="best" departSpeed="max"/>
    <flow id="NC_C-C_SC-0" from="NC_C" to="C_SC" begin="0" end="3600" period="exp(0.0250)" departLane="best" departSpeed="max"/>
    <flow id="SC_C-C_NC-0" from="SC_C" to="C_NC" begin="0" end="3600" period="exp(0.0250)" departLane="best" departSpeed="max"/>
    <flow id="NC_C-A_W-0" from="NC_C" to="A_W" begin="0" end="3600" period="exp(0.0111)" departLane="best" departSpeed="max"/>
    <flow id="SC_C-C_E-0" from="SC_C" to="C_E" begin="0" end="3600" period="exp(0.0111)" departLane="best" departSpeed="max"/>
    <flow id="SC_C-A_W-0" from="SC_C" to="A_W" begin="0" end="3600" period="exp(0.0056)" departLane="best" departSpeed="max"/>
    <flow id="W_A-C_SC-0" from="W_A" to="C_SC" begin="0" end="3600" period="exp(0.0111)" departLane="best" departSpeed="max"/>
    <flow id="E_C-C_SC-0" from="E_C" to="C_SC" begin="0" end="3600" period="exp(0.0069)" departLane="best" departSpeed="max"/>
    <flow id="bus-east" type="bus" from="W_A" to="C_E" begin="0" end="3600" period="300" departSpeed="max">
        <stop busStop="east" duration="15"/>
    </flow>
    <flow id="bus-west" type="bus" from="E_C" to="A_W" begin="0" end="3600" period="300" departSpeed="max">
        <stop busStop="west" duration="15"/>
    </flow>
    <flow id="bus-north" type="bus" from="SB_B" to="B_NB" begin="0" end="3600" period="240" departSpeed="max"/>
    <flow id="bus-south" type="bus" from="NB_B" to="B_SB" begin="0" end="3600" period="240" departSpeed="max"/>
    <personFlow id="over-the-arterial-A" begin="0" end="3600" period="exp(0.025)" departPos="-25">
        <walk from="NA_A" to="A_SA" arrivalPos="15"/>
    </personFlow>
    <personFlow id="over-the-arterial-B" begin="0" end="3600" period="exp(0.025)" departPos="-25">
        <walk from="NB_B" to="B_SB" arrivalPos="15"/>
    </personFlow>
    <personFlow id="over-the-arterial-C" begin="0" end="3600" period="exp(0.025)" departPos="-25">
        <walk from="NC_C" to="C_SC" arrivalPos="15"/>
    </personFlow>
    <personFlow id="along-W_A" begin="0" end="3600" period="exp(0.012)" departPos="-25">
        <walk from="W_A" to="A_B" arrivalPos="15"/>
    </personFlow>
    <personFlow id="along-C_B" begin="0" end="3600" period="exp(0.012)" departPos="-25">
        <walk from="C_B" to="B_A" arrivalPos="15"/>
    </personFlow>
    <personFlow id="along-B_C" begin="0" end="3600" period="exp(0.012)" departPos="-25">
        <walk from="B_C" to="C_E" arrivalPos="15"/>
    </personFlow>
</routes>
