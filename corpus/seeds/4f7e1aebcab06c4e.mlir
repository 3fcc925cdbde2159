module {
  func.func @escaping_argument(%arg0: i1, %arg1: i32, %arg2: i32, %arg3: i32) -> i32 {
    cf.cond_br %arg0, ^bb1(%arg1 : i32), ^bb1(%arg2 : i32)
  ^bb1(%0: i32):  // 2 preds: ^bb0, ^bb0
    %1 = "test.poll"(%arg1) : (i32) -> i1
    cf.cond_br %arg0, ^bb2, ^bb4
  ^bb2:  // 2 preds: ^bb1, ^bb3
    cf.cond_br %arg0, ^bb3(%arg3 : i32), ^bb3(%arg1 : i32)
  ^bb3(%2: i32):  // 2 preds: ^bb2, ^bb2
    %3 = "test.poll"(%2) : (i32) -> i1
    cf.cond_br %3, ^bb2, ^bb4
  ^bb4:  // 2 preds: ^bb1, ^bb3
    %4:3 = call @f0(%arg0, %arg1, %arg1) : (i1, i32, i32) -> (index, i32, index)
    %5 = arith.subi %4#2, %4#0 : index
    return %4#1 : i32
  }
  func.func private @f0(%arg0: i1, %arg1: i32, %arg2: i32) -> (index, i32, index) {
    %c1 = arith.constant 1 : index
    %0:3 = scf.index_switch %c1 -> index, i32, index 
    case -9223372036854775808 {
      %c1_0 = arith.constant 1 : index
      %c0 = arith.constant 0 : index
      %2 = index.mul %c1_0, %c0
      %false = arith.constant false
      %3 = scf.if %false -> (memref<1xf32>) {
        util.scf.unreachable "not reached"
        %alloc = memref.alloc() : memref<1xf32>
        %cst_4 = arith.constant -1.000000e+01 : f32
        %c0_5 = arith.constant 0 : index
        memref.store %cst_4, %alloc[%c0_5] : memref<1xf32>
        scf.yield %alloc : memref<1xf32>
      } else {
        %alloc = memref.alloc() : memref<1xf32>
        %cst_4 = arith.constant 1.000000e+01 : f32
        %c0_5 = arith.constant 0 : index
        memref.store %cst_4, %alloc[%c0_5] : memref<1xf32>
        %c0_6 = arith.constant 0 : index
        %cst_7 = arith.constant -0.000000e+00 : f32
        %5 = vector.broadcast %cst_7 : f32 to vector<1xf32>
        vector.transfer_write %5, %alloc[%c0_6] : vector<1xf32>, memref<1xf32>
        scf.yield %alloc : memref<1xf32>
      }
      %c0_1 = arith.constant 0 : index
      %cst = arith.constant dense<0x7F800000> : vector<1xf32>
      vector.transfer_write %cst, %3[%c0_1] {in_bounds = [true]} : vector<1xf32>, memref<1xf32>
      %c0_2 = arith.constant 0 : index
      %cst_3 = arith.constant dense<1.000000e+00> : vector<1xf32>
      vector.transfer_write %cst_3, %3[%c0_2] {in_bounds = [true]} : vector<1xf32>, memref<1xf32>
      %c-2 = arith.constant -2 : index
      %4 = index.mul %2, %c-2
      scf.yield %4, %arg2, %4 : index, i32, index
    }
    case 3 {
      %2 = arith.subi %arg2, %arg1 : i32
      %c1_0 = arith.constant 1 : index
      %c9223372036854775806 = arith.constant 9223372036854775806 : index
      scf.yield %c1_0, %2, %c9223372036854775806 : index, i32, index
    }
    default {
      %c0 = arith.constant 0 : index
      %c-9223372036854775808 = arith.constant -9223372036854775808 : index
      scf.yield %c0, %arg1, %c-9223372036854775808 : index, i32, index
    }
    %1:3 = scf.index_switch %0#0 -> index, i32, index 
    case -9223372036854775808 {
      %c1_0 = arith.constant 1 : index
      %c0 = arith.constant 0 : index
      %2 = index.mul %c1_0, %c0
      %false = arith.constant false
      %3 = scf.if %false -> (memref<1xf32>) {
        util.scf.unreachable "not reached"
        %alloc = memref.alloc() : memref<1xf32>
        %cst_4 = arith.constant -1.000000e+01 : f32
        %c0_5 = arith.constant 0 : index
        memref.store %cst_4, %alloc[%c0_5] : memref<1xf32>
        scf.yield %alloc : memref<1xf32>
      } else {
        %alloc = memref.alloc() : memref<1xf32>
        %cst_4 = arith.constant 1.000000e+01 : f32
        %c0_5 = arith.constant 0 : index
        memref.store %cst_4, %alloc[%c0_5] : memref<1xf32>
        %c0_6 = arith.constant 0 : index
        %cst_7 = arith.constant -0.000000e+00 : f32
        %5 = vector.broadcast %cst_7 : f32 to vector<1xf32>
        vector.transfer_write %5, %alloc[%c0_6] : vector<1xf32>, memref<1xf32>
        scf.yield %alloc : memref<1xf32>
      }
      %c0_1 = arith.constant 0 : index
      %cst = arith.constant dense<0x7F800000> : vector<1xf32>
      vector.transfer_write %cst, %3[%c0_1] {in_bounds = [true]} : vector<1xf32>, memref<1xf32>
      %c0_2 = arith.constant 0 : index
      %cst_3 = arith.constant dense<1.000000e+00> : vector<1xf32>
      vector.transfer_write %cst_3, %3[%c0_2] {in_bounds = [true]} : vector<1xf32>, memref<1xf32>
      %c-2 = arith.constant -2 : index
      %4 = index.mul %2, %c-2
      scf.yield %4, %arg2, %4 : index, i32, index
    }
    case 3 {
      %2 = arith.subi %arg2, %arg1 : i32
      %c1_0 = arith.constant 1 : index
      %c9223372036854775806 = arith.constant 9223372036854775806 : index
      scf.yield %c1_0, %2, %c9223372036854775806 : index, i32, index
    }
    default {
      %c0 = arith.constant 0 : index
      %c-9223372036854775808 = arith.constant -9223372036854775808 : index
      scf.yield %c0, %arg1, %c-9223372036854775808 : index, i32, index
    }
    return %0#2, %0#1, %1#0 : index, i32, index
  }
}
