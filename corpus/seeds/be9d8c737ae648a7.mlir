#set = affine_set<()[s0] : (s0 - 2 >= 0)>
module {
  util.global private @none = 2 : index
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
    scf.forall (%arg2) in (%one) {
      memref.store %arg0, %arg1[] : memref<i32>
    }
    %c-3433864116067885178 = arith.constant -3433864116067885178 : index
    affine.for %arg2 = 0 to %c-3433864116067885178 {
      memref.store %arg0, %arg1[] : memref<i32>
    }
    %c137438953472 = arith.constant 137438953472 : index
    affine.if #set()[%c137438953472] {
      memref.store %arg0, %arg1[] : memref<i32>
    }
    %0 = arith.cmpi sgt, %none, %one : index
    %1 = scf.while (%arg2 = %arg0) : (i32) -> i32 {
      scf.condition(%0) %arg2 : i32
    } do {
    ^bb0(%arg2: i32):
      memref.store %arg2, %arg1[] : memref<i32>
      scf.yield %arg2 : i32
    }
    %2 = scf.while (%arg2 = %1) : (i32) -> i32 {
      scf.condition(%0) %arg2 : i32
    } do {
    ^bb0(%arg2: i32):
      memref.store %arg2, %arg1[] : memref<i32>
      scf.yield %arg2 : i32
    }
    %3 = scf.for %arg2 = %none to %one step %one iter_args(%arg3 = %2) -> (i32) {
      %4 = scf.index_switch %c137438953472 -> i32 
      case 0 {
        %5 = arith.muli %arg3, %arg3 : i32
        scf.yield %5 : i32
      }
      default {
        scf.yield %arg3 : i32
      }
      scf.yield %4 : i32
    }
    return %3 : i32
  }
}
