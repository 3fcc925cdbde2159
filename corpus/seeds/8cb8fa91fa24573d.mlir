module {
  func.func @f0(%arg0: index, %arg1: i1) -> (index, index) attributes {no_inline} {
    %idx8503826970717686741 = index.constant 8503826970717686741
    %idx1 = index.constant 1
    %0 = index.or %idx8503826970717686741, %idx1
    %1 = arith.ceildivui %idx8503826970717686741, %0 : index
    %2 = index.sub %1, %idx8503826970717686741
    %3 = arith.index_cast %2 : index to i1
    %4 = arith.index_castui %3 : i1 to index
    %idx-1 = index.constant -1
    %idx0 = index.constant 0
    %5 = index.cmp ne(%4, %idx0)
    %6 = scf.if %5 -> (index) {
      %14 = arith.remui %idx-1, %4 : index
      scf.yield %14 : index
    } else {
      scf.yield %idx8503826970717686741 : index
    }
    %idx0_0 = index.constant 0
    %7 = index.cmp ne(%2, %idx0_0)
    %8 = scf.if %7 -> (index) {
      %14 = index.divu %6, %2
      scf.yield %14 : index
    } else {
      scf.yield %idx8503826970717686741 : index
    }
    %9 = arith.addi %8, %4 : index
    %idx-1_1 = index.constant -1
    %idx0_2 = index.constant 0
    %10 = index.cmp ne(%4, %idx0_2)
    %11 = scf.if %10 -> (index) {
      %14 = arith.floordivsi %idx-1_1, %4 : index
      scf.yield %14 : index
    } else {
      %idx562949953421313 = index.constant 562949953421313
      scf.yield %idx562949953421313 : index
    }
    %12 = index.add %11, %9
    %idx3 = index.constant 3
    %idx-9223372036854775808 = index.constant -9223372036854775808
    %13 = index.mul %idx3, %idx-9223372036854775808
    return %12, %13 : index, index
  }
}
