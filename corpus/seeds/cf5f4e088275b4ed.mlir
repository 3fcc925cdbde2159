module {
  util.func private @f0() -> (index, index, index) {
    %idx1 = index.constant 1
    %idx-1 = index.constant -1
    %0 = index.ceildivu %idx1, %idx-1
    %1 = index.sub %0, %idx1
    %2 = index.sub %1, %0
    %3 = index.mul %2, %idx1
    %idx0 = index.constant 0
    %4 = index.cmp sgt(%3, %idx0)
    %5 = scf.if %4 -> (index) {
      %12 = index.rems %1, %3
      scf.yield %12 : index
    } else {
      scf.yield %1 : index
    }
    %idx-7 = index.constant -7
    %6 = index.sub %0, %idx-7
    %idx-1_0 = index.constant -1
    %7 = index.mul %2, %idx-1_0
    %8 = index.divu %1, %7
    %9 = index.mul %8, %6
    %10 = index.maxu %2, %9
    %idx-7_1 = index.constant -7
    %11 = index.mul %10, %idx-7_1
    %idx0_2 = index.constant 0
    util.return %5, %11, %idx0_2 : index, index, index
  }
  func.func @affine_symbol(%arg0: i1, %arg1: memref<?xi32>, %arg2: index, %arg3: index) -> i32 {
    %0 = scf.execute_region -> i32 {
      %idx3 = index.constant 3
      %2 = index.and %arg3, %idx3
      %3 = index.and %arg3, %2
      %4:3 = scf.index_switch %3 -> index, index, index 
      case 0 {
        %idx4294967295 = index.constant 4294967295
        %idx-1 = index.constant -1
        scf.yield %idx4294967295, %arg2, %idx-1 : index, index, index
      }
      default {
        %9:3 = util.call @f0() : () -> (index, index, index)
        scf.yield %9#2, %9#1, %9#0 : index, index, index
      }
      %cst = arith.constant 0.000000e+00 : f32
      %cst_0 = arith.constant -0.000000e+00 : f32
      cf.cond_br %arg0, ^bb1, ^bb2
    ^bb1:  // pred: ^bb0
      %5 = arith.addi %arg2, %arg2 : index
      %6 = affine.load %arg1[symbol(%5)] : memref<?xi32>
      scf.yield %6 : i32
    ^bb2:  // pred: ^bb0
      %7 = arith.addi %arg3, %arg3 : index
      %8 = affine.load %arg1[symbol(%7)] : memref<?xi32>
      scf.yield %8 : i32
    }
    %1 = scf.execute_region -> i32 {
      %idx3 = index.constant 3
      %2 = index.and %arg3, %idx3
      %3:3 = scf.index_switch %2 -> index, index, index 
      case 0 {
        %idx4294967295 = index.constant 4294967295
        %idx-1 = index.constant -1
        scf.yield %idx4294967295, %arg2, %idx-1 : index, index, index
      }
      default {
        %8:3 = util.call @f0() : () -> (index, index, index)
        scf.yield %8#2, %8#1, %8#0 : index, index, index
      }
      %cst = arith.constant 0.000000e+00 : f32
      %cst_0 = arith.constant -0.000000e+00 : f32
      cf.cond_br %arg0, ^bb1, ^bb2
    ^bb1:  // pred: ^bb0
      %4 = arith.addi %arg2, %arg2 : index
      %5 = affine.load %arg1[symbol(%4)] : memref<?xi32>
      scf.yield %5 : i32
    ^bb2:  // pred: ^bb0
      %6 = arith.addi %arg3, %arg3 : index
      %7 = affine.load %arg1[symbol(%6)] : memref<?xi32>
      scf.yield %7 : i32
    }
    return %1 : i32
  }
}
