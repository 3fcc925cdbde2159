module attributes {dlti.dl_spec = #dlti.dl_spec<index = 32 : i32>} {
  util.func private @f0(%arg0: index) -> index {
    %c987388708940889322 = arith.constant 987388708940889322 : index
    %0 = arith.minui %arg0, %c987388708940889322 : index
    %c-1 = arith.constant -1 : index
    %1 = arith.minui %0, %c-1 : index
    util.return %1 : index
  }
  func.func @narrow_layout() -> i64 {
    %c4294967301 = arith.constant 4294967301 : index
    %0 = scf.execute_region -> index {
      %4 = util.call @f0(%c4294967301) : (index) -> index
      scf.yield %4 : index
    }
    %1 = arith.addi %0, %c4294967301 : index
    %c9223372032559808507 = arith.constant 9223372032559808507 : index
    %2 = arith.subi %c4294967301, %c9223372032559808507 : index
    %3 = arith.index_cast %2 : index to i64
    return %3 : i64
  }
}
