ml_program.global public mutable @count(3 : index) : index

func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %count = ml_program.global_load @count : index
  %m = memref.alloca() : memref<2xindex>
  scf.for %i = %c0 to %count step %c1 {
    memref.store %i, %m[%i] : memref<2xindex>
    vector.print %i : index
  }
  return
}
