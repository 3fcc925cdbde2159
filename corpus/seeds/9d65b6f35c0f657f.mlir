#set = affine_set<()[s0] : (s0 - 2 >= 0)>
module {
  util.global private @none = 0 : index
  util.global private @one = 1 : index
  func.func @loops(%arg0: i32, %arg1: memref<i32>) -> (i32, index, i32, i1) {
    %none = util.global.load @none : index
    %one = util.global.load @one : index
    %idx65538 = index.constant 65538
    %0 = arith.muli %none, %idx65538 : index
    %c1_i32 = arith.constant 1 : i32
    %1 = arith.xori %arg0, %c1_i32 : i32
    %c1_i32_0 = arith.constant 1 : i32
    %2 = arith.cmpi ult, %arg0, %c1_i32_0 : i32
    %3 = scf.if %2 -> (i32) {
      %c1_i32_1 = arith.constant 1 : i32
      %11 = arith.addi %arg0, %c1_i32_1 : i32
      util.call @e0() : () -> ()
      %idx-2 = index.constant -2
      %12 = index.cmp slt(%one, %idx-2)
      %13 = scf.if %12 -> (i32) {
        %14 = arith.addi %11, %arg0 : i32
        scf.yield %14 : i32
      } else {
        %14 = arith.xori %11, %arg0 : i32
        scf.yield %14 : i32
      }
      scf.yield %13 : i32
    } else {
      scf.yield %arg0 : i32
    }
    %4:2 = scf.if %2 -> (index, i32) {
      %11 = arith.xori %1, %3 : i32
      %12 = index.add %0, %one
      scf.yield %12, %11 : index, i32
    } else {
      %idx-256 = index.constant -256
      %c8192_i32 = arith.constant 8192 : i32
      scf.yield %idx-256, %c8192_i32 : index, i32
    }
    %idx-1304124735819649469 = index.constant -1304124735819649469
    %5 = index.divu %4#0, %idx-1304124735819649469
    %6 = arith.cmpi uge, %5, %none : index
    scf.for %arg2 = %none to %none step %one {
      memref.store %arg0, %arg1[] : memref<i32>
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
    affine.if #set()[%one] {
      memref.store %arg0, %arg1[] : memref<i32>
    }
    %7 = arith.cmpi ugt, %none, %one : index
    %8 = scf.while (%arg2 = %arg0) : (i32) -> i32 {
      scf.condition(%7) %arg2 : i32
    } do {
    ^bb0(%arg2: i32):
      memref.store %arg2, %arg1[] : memref<i32>
      scf.yield %arg2 : i32
    }
    %9 = scf.for %arg2 = %none to %one step %one iter_args(%arg3 = %8) -> (i32) {
      %11 = scf.index_switch %arg2 -> i32 
      case 0 {
        %12 = arith.muli %arg3, %arg3 : i32
        scf.yield %12 : i32
      }
      default {
        scf.yield %arg3 : i32
      }
      scf.yield %11 : i32
    }
    %c1 = arith.constant 1 : index
    %10 = index.shl %one, %c1
    return %9, %10, %4#1, %6 : i32, index, i32, i1
  }
  util.func private @e0()
}
