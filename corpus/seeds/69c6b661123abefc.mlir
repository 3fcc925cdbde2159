module {
  func.func @f(%arg0: i32, %arg1: memref<i32>) {
    %c4294967296 = arith.constant 4294967296 : index
    %c1 = arith.constant 1 : index
    scf.for %arg2 = %c4294967296 to %c1 step %c1 {
      memref.store %arg0, %arg1[] : memref<i32>
    }
    scf.index_switch %c4294967296 
    case 0 {
      memref.store %arg0, %arg1[] : memref<i32>
      scf.yield
    }
    default {
    }
    return
  }
}
