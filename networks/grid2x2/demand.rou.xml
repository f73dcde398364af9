<routes>
    <flow id="N1_A2-B2_E2-0" from="N1_A2" to="B2_E2" begin="0" end="3600" period="exp(0.0111)" departLane="best" departSpeed="max"/>
    <flow id="N1_A2-A1_S1-0" from="N1_A2" to="A1_S1" begin="0" end="3600" period="exp(0.0417)" departLane="best" departSpeed="max"/>
    <flow id="N1_A2-A1_W1-0" from="N1_A2" to="A1_W1" begin="0" end="3600" period="exp(0.0139)" departLane="best" departSpeed="max"/>
    <flow id="N2_B2-B1_E1-0" from="N2_B2" to="B1_E1" begin="0" end="3600" period="exp(0.0111)" departLane="best" departSpeed="max"/>
    <flow id="N2_B2-B1_S2-0" from="N2_B2" to="B1_S2" begin="0" end="3600" period="exp(0.0417)" departLane="best" departSpeed="max"/>
    <flow id="N2_B2-A2_W2-0" from="N2_B2" to="A2_W2" begin="0" end="3600" period="exp(0.0139)" departLane="best" departSpeed="max"/>
    <flow id="E1_B1-B1_S2-0" from="E1_B1" to="B1_S2" begin="0" end="3600" period="exp(0.0111)" departLane="best" departSpeed="max"/>
    <flow id="E1_B1-A1_W1-0" from="E1_B1" to="A1_W1" begin="0" end="3600" period="exp(0.1056)" departLane="best" departSpeed="max"/>
    <flow id="E1_B1-A2_N1-0" from="E1_B1" to="A2_N1" begin="0" end="3600" period="exp(0.0139)" departLane="best" departSpeed="max"/>
    <flow id="E2_B2-A1_S1-0" from="E2_B2" to="A1_S1" begin="0" end="3600" period="exp(0.0111)" departLane="best" departSpeed="max"/>
    <flow id="E2_B2-A2_W2-0" from="E2_B2" to="A2_W2" begin="0" end="3600" period="exp(0.1056)" departLane="best" departSpeed="max"/>
    <flow id="E2_B2-B2_N2-0" from="E2_B2" to="B2_N2" begin="0" end="3600" period="exp(0.0139)" departLane="best" departSpeed="max"/>
    <flow id="S1_A1-A2_W2-0" from="S1_A1" to="A2_W2" begin="0" end="3600" period="exp(0.0111)" departLane="best" departSpeed="max"/>
    <flow id="S1_A1-A2_N1-0" from="S1_A1" to="A2_N1" begin="0" end="3600" period="exp(0.0417)" departLane="best" departSpeed="max"/>
    <flow id="S1_A1-B1_E1-0" from="S1_A1" to="B1_E1" begin="0" end="3600" period="exp(0.0139)" departLane="best" departSpeed="max"/>
    <flow id="S2_B1-A1_W1-0" from="S2_B1" to="A1_W1" begin="0" end="3600" period="exp(0.0111)" departLane="best" departSpeed="max"/>
    <flow id="S2_B1-B2_N2-0" from="S2_B1" to="B2_N2" begin="0" end="3600" period="exp(0.0417)" departLane="best" departSpeed="max"/>
    <flow id="S2_B1-B2_E2-0" from="S2_B1" to="B2_E2" begin="0" end="3600" period="exp(0.0139)" departLane="best" departSpeed="max"/>
    <flow id="W1_A1-B2_N2-0" from="W1_A1" to="B2_N2" begin="0" end="3600" period="exp(0.0111)" departLane="best" departSpeed="max"/>
    <flow id="W1_A1-B1_E1-0" from="W1_A1" to="B1_E1" begin="0" end="3600" period="exp(0.1056)" departLane="best" departSpeed="max"/>
    <flow id="W1_A1-A1_S1-0" from="W1_A1" to="A1_S1" begin="0" end="3600" period="exp(0.0139)" departLane="best" departSpeed="max"/>
    <flow id="W2_A2-A2_N1-0" from="W2_A2" to="A2_N1" begin="0" end="3600" period="exp(0.0111)" departLane="best" departSpeed="max"/>
    <flow id="W2_A2-B2_E2-0" from="W2_A2" to="B2_E2" begin="0" end="3600" period="exp(0.1056)" departLane="best" departSpeed="max"/>
    <flow id="W2_A2-B1_S2-0" from="W2_A2" to="B1_S2" begin="0" end="3600" period="exp(0.0139)" departLane="best" departSpeed="max"/>
</routes>
