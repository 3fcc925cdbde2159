module {
  util.func private @e3(%arg0: index, %arg1: index)
  util.global private mutable @k = 3 : i32
  util.func public @f(%arg0: i32) -> (i32, (index) -> index, (index) -> index) {
    %ptr_k = util.global.address @k : !util.ptr<i32>
    %0 = util.global.load.indirect %ptr_k : !util.ptr<i32> -> i32
    %c10_i32 = arith.constant 10 : i32
    %1 = arith.cmpi ne, %0, %c10_i32 : i32
    cf.assert %1, "a0"
    cf.assert %1, "a0"
    %c1_i32 = arith.constant 1 : i32
    %c2147483647_i32 = arith.constant 2147483647 : i32
    %2 = arith.addi %c1_i32, %c2147483647_i32 : i32
    %f = func.constant @f1 : (index) -> index
    %f_0 = func.constant @f2 : (index) -> index
    util.return %2, %f_0, %f : i32, (index) -> index, (index) -> index
  }
  func.func private @f1(%arg0: index) -> index {
    %idx1 = index.constant 1
    %0 = index.cmp ult(%arg0, %idx1)
    %1 = scf.if %0 -> (index) {
      scf.yield %arg0 : index
    } else {
      %idx-9223372036854775808 = index.constant -9223372036854775808
      %2 = arith.addi %idx-9223372036854775808, %arg0 : index
      scf.yield %2 : index
    }
    return %1 : index
  }
  func.func private @f2(%arg0: index) -> index {
    %idx-9223372036854775807 = index.constant -9223372036854775807
    util.call @e3(%arg0, %idx-9223372036854775807) : (index, index) -> ()
    return %arg0 : index
  }
}
