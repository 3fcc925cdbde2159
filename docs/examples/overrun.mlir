func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %m = memref.alloca() : memref<2xindex>
  scf.for %i = %c0 to %c3 step %c1 {
    memref.store %i, %m[%i] : memref<2xindex>
    vector.print %i : index
  }
  return
}
