# The baseline lists the tests that show MLIR's own bugs, or options that assume more than the
# default model does.
assay_add_gate(LitTestsGate PATHS ../lit/passes LIT BASELINE known.json
  OPTIONS --require=none --solver-time=0.5)
assay_add_gate(SeedsGate PATHS ${PROJECT_SOURCE_DIR}/corpus/seeds PASSES assay-optimize
  OPTIONS --require=none --solver-time=0.1)
# This pass is right only under the assumption, so the gate fails if ASSUME is lost.
assay_add_gate(AssumingGate PATHS ${PROJECT_SOURCE_DIR}/docs/examples/add-first.mlir
  PASSES affine-loop-invariant-code-motion ASSUME no-callbacks distinct-arguments STRICT)
