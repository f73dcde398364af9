<routes>
    <flow id="N_C-C_E-0" from="N_C" to="C_E" begin="0" end="3600" period="exp(0.0150)" departLane="best" departSpeed="max"/>
    <flow id="N_C-C_S-0" from="N_C" to="C_S" begin="0" end="3600" period="exp(0.0800)" departLane="best" departSpeed="max"/>
    <flow id="N_C-C_W-0" from="N_C" to="C_W" begin="0" end="3600" period="exp(0.0175)" departLane="best" departSpeed="max"/>
    <flow id="E_C-C_S-0" from="E_C" to="C_S" begin="0" end="3600" period="exp(0.0267)" departLane="best" departSpeed="max"/>
    <flow id="E_C-C_W-0" from="E_C" to="C_W" begin="0" end="3600" period="exp(0.1422)" departLane="best" departSpeed="max"/>
    <flow id="E_C-C_N-0" from="E_C" to="C_N" begin="0" end="3600" period="exp(0.0311)" departLane="best" departSpeed="max"/>
    <flow id="S_C-C_W-0" from="S_C" to="C_W" begin="0" end="3600" period="exp(0.0150)" departLane="best" departSpeed="max"/>
    <flow id="S_C-C_N-0" from="S_C" to="C_N" begin="0" end="3600" period="exp(0.0800)" departLane="best" departSpeed="max"/>
    <flow id="S_C-C_E-0" from="S_C" to="C_E" begin="0" end="3600" period="exp(0.0175)" departLane="best" departSpeed="max"/>
    <flow id="W_C-C_N-0" from="W_C" to="C_N" begin="0" end="3600" period="exp(0.0267)" departLane="best" departSpeed="max"/>
    <flow id="W_C-C_E-0" from="W_C" to="C_E" begin="0" end="3600" period="exp(0.1422)" departLane="best" departSpeed="max"/>
    <flow id="W_C-C_S-0" from="W_C" to="C_S" begin="0" end="3600" period="exp(0.0311)" departLane="best" departSpeed="max"/>
</routes>
