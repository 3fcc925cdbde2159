module {
  module @graph {
    %0 = arith.addi %0, %3 : i32
    %1 = arith.addi %2, %3 : i32
    %2 = arith.addi %1, %3 : i32
    %3 = arith.subi %c1_i32, %c1_i32 : i32
    %c1_i32 = arith.constant 1 : i32
  }
  func.func @unreachable_block() {
    return
  ^bb1:  // no predecessors
    %true = arith.constant true
    %0 = arith.xori %0, %true : i1
    scf.if %0 {
      %1 = arith.xori %true, %true : i1
      "test.then"(%1) : (i1) -> ()
    } else {
      "test.else"() : () -> ()
    }
    return
  }
  module @below_cycle {
    %0 = "test.scalar"() : () -> i32
    %1 = vector.insert %0, %1 [0] : i32 into vector<2xi32>
    %2 = vector.extract %1[1] : i32 from vector<2xi32>
  }
  module @through_region {
    %0 = "test.region"() ({
      %1 = arith.andi %0, %0 : i32
      "test.yield"(%1) : (i32) -> ()
    }) : () -> i32
  }
}
