#set = affine_set<()[s0] : (s0 - 2 >= 0)>
module {
  util.global private @none = 0 : index
  util.global private @one = 1 : index
  func.func @loops(%arg0: i32, %arg1: memref<i32>) -> i32 {
    %none = util.global.load @none : index
    %one = util.global.load @one : index
    scf.for %arg2 = %none to %none step %one {
      memref.store %arg0, %arg1[] : memref<i32>
    }
    scf.parallel (%arg2, %arg3) = (%none, %one) to (%one, %none) step (%one, %one) {
      memref.store %arg0, %arg1[] : memref<i32>
      scf.reduce 
    }
    scf.parallel (%arg2, %arg3) = (%none, %one) to (%one, %none) step (%one, %one) {
      memref.store %arg0, %arg1[] : memref<i32>
      scf.reduce 
    }
    scf.forall (%arg2) in (%none) {
      memref.store %arg0, %arg1[] : memref<i32>
    }
    affine.for %arg2 = 0 to %none {
      memref.store %arg0, %arg1[] : memref<i32>
    }
    %c137438953472 = arith.constant 137438953472 : index
    affine.if #set()[%c137438953472] {
      memref.store %arg0, %arg1[] : memref<i32>
    }
    %0 = arith.cmpi ugt, %none, %one : index
    %1 = scf.while (%arg2 = %arg0) : (i32) -> i32 {
      scf.condition(%0) %arg2 : i32
    } do {
    ^bb0(%arg2: i32):
      memref.store %arg2, %arg1[] : memref<i32>
      scf.yield %arg2 : i32
    }
    %2 = scf.for %arg2 = %none to %one step %one iter_args(%arg3 = %1) -> (i32) {
      %3 = scf.index_switch %arg2 -> i32 
      case 0 {
        %4 = arith.muli %arg3, %arg3 : i32
        scf.yield %4 : i32
      }
      default {
        scf.yield %arg3 : i32
      }
      scf.yield %3 : i32
    }
    return %2 : i32
  }
}
