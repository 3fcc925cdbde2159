#map = affine_map<(d0) -> (d0)>
module {
  func.func private @use(i32)
  util.global private mutable @variable : i32
  util.global private @fixed : i32
  util.initializer {
    %c1_i32 = arith.constant 1 : i32
    %fixed = util.global.load immutable @fixed : i32
    %0 = arith.addi %fixed, %c1_i32 : i32
    util.global.store %c1_i32, @fixed : i32
    util.global.store %0, @variable : i32
    util.return
  }
  func.func @common_dominator(%arg0: i1, %arg1: i1, %arg2: i32) -> (i32, i32) {
    %c10_i32 = arith.constant 10 : i32
    %c20_i32 = arith.constant 20 : i32
    %c30_i32 = arith.constant 30 : i32
    cf.cond_br %arg0, ^bb1, ^bb3
  ^bb1:  // pred: ^bb0
    call @use(%arg2) : (i32) -> ()
    call @use(%c10_i32) : (i32) -> ()
    cf.cond_br %arg1, ^bb2, ^bb3
  ^bb2:  // pred: ^bb1
    call @use(%c10_i32) : (i32) -> ()
    call @use(%c20_i32) : (i32) -> ()
    cf.br ^bb3
  ^bb3:  // 3 preds: ^bb0, ^bb1, ^bb2
    return %c20_i32, %c30_i32 : i32, i32
  }
  func.func @chain_across_blocks(%arg0: i1, %arg1: i32, %arg2: i32) -> i32 {
    %0 = arith.divsi %arg1, %arg2 : i32
    cf.br ^bb1
  ^bb1:  // pred: ^bb0
    %low, %high = arith.mulsi_extended %0, %arg1 : i32
    %1 = arith.xori %low, %high : i32
    cf.cond_br %arg0, ^bb2, ^bb3
  ^bb2:  // pred: ^bb1
    return %1 : i32
  ^bb3:  // pred: ^bb1
    return %arg1 : i32
  }
  func.func @effects_stay() -> (i32, memref<i32>, i32, i32) {
    %variable = util.global.load @variable : i32
    %alloc = memref.alloc() : memref<i32>
    %0 = "other.op"() : () -> i32
    %1 = scf.execute_region -> i32 {
      %fixed = util.global.load immutable @fixed : i32
      scf.yield %fixed : i32
    }
    cf.br ^bb1
  ^bb1:  // pred: ^bb0
    return %variable, %alloc, %0, %1 : i32, memref<i32>, i32, i32
  }
  func.func @loop(%arg0: i1, %arg1: i32) -> i32 {
    %c1_i32 = arith.constant 1 : i32
    %c2_i32 = arith.constant 2 : i32
    cf.br ^bb1
  ^bb1:  // pred: ^bb0
    cf.br ^bb2
  ^bb2:  // 2 preds: ^bb1, ^bb3
    %0 = arith.muli %arg1, %c1_i32 : i32
    cf.cond_br %arg0, ^bb3, ^bb4
  ^bb3:  // pred: ^bb2
    call @use(%0) : (i32) -> ()
    cf.br ^bb2
  ^bb4:  // pred: ^bb2
    return %c2_i32 : i32
  }
  func.func @irreducible(%arg0: i1) {
    %c1_i32 = arith.constant 1 : i32
    %c2_i32 = arith.constant 2 : i32
    cf.cond_br %arg0, ^bb1, ^bb2
  ^bb1:  // 2 preds: ^bb0, ^bb2
    call @use(%c1_i32) : (i32) -> ()
    cf.br ^bb2
  ^bb2:  // 2 preds: ^bb0, ^bb1
    call @use(%c2_i32) : (i32) -> ()
    cf.br ^bb1
  }
  func.func @unreachable_user() -> i32 {
    %c1_i32 = arith.constant 1 : i32
    %c2_i32 = arith.constant 2 : i32
    cf.br ^bb2
  ^bb1:  // no predecessors
    %0 = arith.addi %0, %c1_i32 : i32
    return %c2_i32 : i32
  ^bb2:  // pred: ^bb0
    return %c1_i32 : i32
  }
  func.func @regions(%arg0: i1, %arg1: index) {
    %c1_i32 = arith.constant 1 : i32
    %0 = arith.addi %c1_i32, %c1_i32 : i32
    %c2_i32 = arith.constant 2 : i32
    %c3_i32 = arith.constant 3 : i32
    scf.if %arg0 {
      func.call @use(%c2_i32) : (i32) -> ()
      scf.for %arg2 = %arg1 to %arg1 step %arg1 {
        func.call @use(%c3_i32) : (i32) -> ()
      }
      scf.if %arg0 {
        func.call @use(%0) : (i32) -> ()
      }
    } else {
      func.call @use(%c2_i32) : (i32) -> ()
    }
    return
  }
  func.func @captures_follow(%arg0: i1) -> i32 {
    %c1_i32 = arith.constant 1 : i32
    %0 = scf.while : () -> i32 {
      scf.condition(%arg0) %c1_i32 : i32
    } do {
    ^bb0(%arg1: i32):
      scf.yield
    }
    cf.br ^bb1
  ^bb1:  // pred: ^bb0
    return %0 : i32
  }
  func.func @unknown_region(%arg0: i32) {
    %c1_i32 = arith.constant 1 : i32
    call @use(%arg0) : (i32) -> ()
    "other.region"() ({
      %0 = arith.addi %c1_i32, %c1_i32 : i32
      "other.effect"() : () -> ()
      "other.yield"(%0) : (i32) -> ()
    }) : () -> ()
    return
  }
  func.func @affine_symbol(%arg0: i1, %arg1: index, %arg2: memref<?xi32>) {
    %0 = arith.divui %arg1, %arg1 : index
    %1 = arith.addi %0, %arg1 : index
    %c7_i32 = arith.constant 7 : i32
    scf.if %arg0 {
      affine.store %c7_i32, %arg2[symbol(%1)] : memref<?xi32>
    }
    return
  }
  func.func @op_tied_to_its_parent(%arg0: i1, %arg1: memref<4xindex>) {
    linalg.generic {indexing_maps = [#map], iterator_types = ["parallel"]} outs(%arg1 : memref<4xindex>) {
    ^bb0(%out: index):
      %0 = linalg.index 0 : index
      %1 = scf.if %arg0 -> (index) {
        scf.yield %0 : index
      } else {
        scf.yield %out : index
      }
      linalg.yield %1 : index
    }
    return
  }
  func.func @order() -> (i32, i32) {
    %c1_i32 = arith.constant 1 : i32
    %c2_i32 = arith.constant 2 : i32
    %c3_i32 = arith.constant 3 : i32
    %0 = arith.subi %c3_i32, %c1_i32 : i32
    return %0, %c2_i32 : i32, i32
  }
}
