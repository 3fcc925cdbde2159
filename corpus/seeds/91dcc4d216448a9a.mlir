module {
  llvm.func @raises(%arg0: f64) {
    %0 = llvm.intr.experimental.constrained.fptrunc %arg0 dynamic strict : f64 to f32
    %1 = llvm.intr.experimental.constrained.fptrunc %arg0 dynamic ignore : f64 to f32
    %2 = llvm.intr.experimental.constrained.fptrunc %arg0 dynamic ignore : f64 to f32
    %3 = llvm.intr.experimental.constrained.fptrunc %arg0 dynamic ignore : f64 to f32
    llvm.return
  }
}
