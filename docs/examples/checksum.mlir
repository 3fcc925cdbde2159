func.func private @scramble(%x: i32) -> i32 {
  %c5 = arith.constant 5 : i32
  %shifted = arith.shli %x, %c5 : i32
  %mixed = arith.xori %shifted, %x : i32
  return %mixed : i32
}

func.func @checksum(%n: index, %seed: i32) -> (i32, index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %sum = scf.for %i = %c0 to %n step %c1 iter_args(%s = %seed) -> i32 {
    %word = arith.index_cast %i : index to i32
    %added = arith.addi %s, %word : i32
    %next = func.call @scramble(%added) : (i32) -> i32
    scf.yield %next : i32
  }
  %tag = arith.index_cast %n : index to i8
  %length = arith.index_cast %tag : i8 to index
  return %sum, %length : i32, index
}
