module {
  func.func @f(%arg0: i32, %arg1: memref<i32>) -> (f32, index, i1) {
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
    %cst = arith.constant 1.000000e+00 : f32
    %cst_0 = arith.constant 2.555000e+02 : f32
    %0 = arith.mulf %cst, %cst_0 : f32
    %1 = arith.mulf %cst, %0 : f32
    %cst_1 = arith.constant 1.000000e+00 : f32
    %2 = arith.mulf %1, %cst_1 : f32
    %true = arith.constant true
    %3:5 = scf.if %true -> (f32, f32, index, f32, i1) {
      %c-1 = arith.constant -1 : index
      %c1_2 = arith.constant 1 : index
      %c2 = arith.constant 2 : index
      %cst_3 = arith.constant 1.17549421E-38 : f32
      %4:4 = scf.for %arg2 = %c-1 to %c1_2 step %c2 iter_args(%arg3 = %2, %arg4 = %c1, %arg5 = %cst_3, %arg6 = %2) -> (f32, index, f32, f32) {
        %5 = arith.cmpi sgt, %arg4, %arg2 : index
        %6:2 = scf.if %5 -> (f32, f32) {
          scf.yield %arg5, %arg3 : f32, f32
        } else {
          %cst_5 = arith.constant 1.000000e-01 : f32
          %cst_6 = arith.constant 1.000000e+00 : f32
          %7 = arith.subf %cst_5, %cst_6 fastmath<nnan,ninf> : f32
          scf.yield %7, %2 : f32, f32
        }
        scf.yield %6#1, %arg4, %2, %6#0 : f32, index, f32, f32
      }
      %true_4 = arith.constant true
      scf.yield %4#3, %4#2, %4#1, %4#0, %true_4 : f32, f32, index, f32, i1
    } else {
      %4 = arith.cmpf ueq, %2, %1 fastmath<ninf> : f32
      %cst_2 = arith.constant -0.000000e+00 : f32
      %c-9223372036854775807 = arith.constant -9223372036854775807 : index
      scf.yield %cst_2, %1, %c-9223372036854775807, %2, %4 : f32, f32, index, f32, i1
    }
    return %3#3, %3#2, %3#4 : f32, index, i1
  }
}
