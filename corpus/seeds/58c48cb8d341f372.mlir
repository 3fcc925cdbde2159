module {
  func.func private @f4(%arg0: f16, %arg1: index) -> f16 {
    %c64 = arith.constant 64 : index
    %0 = arith.andi %arg1, %c64 : index
    %c-2 = arith.constant -2 : index
    %1 = arith.andi %0, %c-2 : index
    return %arg0 : f16
  }
  func.func private @f1(%arg0: f16, %arg1: index) -> index {
    %c-8 = arith.constant -8 : index
    %0 = arith.minsi %arg1, %c-8 : index
    return %0 : index
  }
  func.func private @f2(%arg0: f16, %arg1: index) -> index {
    %cst = arith.constant 1.000000e+00 : f16
    %0 = arith.addf %arg0, %cst : f16
    %c1 = arith.constant 1 : index
    %1 = arith.subi %arg1, %c1 : index
    %c128 = arith.constant 128 : index
    %2 = call @f1(%0, %c128) : (f16, index) -> index
    %3 = arith.xori %2, %1 : index
    return %3 : index
  }
  func.func private @e3(index, i1, index)
  func.func private @f5(%arg0: f16, %arg1: index) -> f16 {
    %c128 = arith.constant 128 : index
    %0 = arith.subi %arg1, %c128 : index
    %1 = arith.index_cast %0 : index to i1
    %cst = arith.constant -2.555000e+02 : f16
    return %cst : f16
  }
  func.func private @e6(f16, f16, f16) -> index attributes {no_inline}
  func.func @f0(%arg0: index, %arg1: f16, %arg2: f16, %arg3: i1) -> (f16, index, index, index, index, index, index) {
    %c-3 = arith.constant -3 : index
    %f = constant @f1 : (f16, index) -> index
    %f_0 = constant @f2 : (f16, index) -> index
    %0 = arith.cmpf ogt, %arg2, %arg1 : f16
    %1 = arith.select %0, %f, %f_0 : (f16, index) -> index
    %c2 = arith.constant 2 : index
    %2 = arith.shrsi %c-3, %c2 : index
    %c4 = arith.constant 4 : index
    call @e3(%2, %arg3, %c4) : (index, i1, index) -> ()
    %c63 = arith.constant 63 : index
    %3:5 = scf.index_switch %c63 -> index, f16, f16, (f16, index) -> f16, (f16, index) -> f16 
    case 0 {
      %18 = arith.subi %arg0, %c-3 : index
      %19 = arith.subi %18, %arg0 : index
      %c3_2 = arith.constant 3 : index
      %20 = arith.andi %19, %c3_2 : index
      %21:2 = scf.index_switch %20 -> (f16, index) -> f16, (f16, index) -> f16 
      case 128 {
        %f_3 = func.constant @f4 : (f16, index) -> f16
        %f_4 = func.constant @f5 : (f16, index) -> f16
        scf.yield %f_3, %f_4 : (f16, index) -> f16, (f16, index) -> f16
      }
      default {
        %f_3 = func.constant @f4 : (f16, index) -> f16
        %f_4 = func.constant @f4 : (f16, index) -> f16
        scf.yield %f_3, %f_4 : (f16, index) -> f16, (f16, index) -> f16
      }
      %c8 = arith.constant 8 : index
      scf.yield %c8, %arg2, %arg1, %21#1, %21#0 : index, f16, f16, (f16, index) -> f16, (f16, index) -> f16
    }
    default {
      %18 = arith.addf %arg2, %arg1 : f16
      %19 = arith.negf %arg2 : f16
      %c1 = arith.constant 1 : index
      %20 = arith.maxsi %arg0, %c1 : index
      %21 = index.ceildivs %arg0, %20
      %f_2 = func.constant @f4 : (f16, index) -> f16
      %f_3 = func.constant @f4 : (f16, index) -> f16
      scf.yield %21, %19, %18, %f_2, %f_3 : index, f16, f16, (f16, index) -> f16, (f16, index) -> f16
    }
    %cst = arith.constant 0x7E00 : f16
    %4 = arith.bitcast %cst : f16 to i16
    %5 = arith.sitofp %4 : i16 to f16
    %6 = arith.xori %arg0, %2 : index
    %7 = arith.index_cast %6 : index to i64
    %8 = arith.index_cast %7 : i64 to index
    %c3 = arith.constant 3 : index
    %9 = arith.andi %8, %c3 : index
    %10:7 = scf.index_switch %9 -> index, i1, i1, i1, index, index, f16 
    default {
      %c3_2 = arith.constant 3 : index
      %18 = arith.andi %3#0, %c3_2 : index
      %19:6 = scf.index_switch %18 -> index, index, i1, i1, i1, index 
      case 1 {
        %true = arith.constant true
        %c1 = arith.constant 1 : index
        scf.yield %c-3, %c-3, %arg3, %true, %arg3, %c1 : index, index, i1, i1, i1, index
      }
      default {
        %cst_3 = arith.constant 0xFC66 : f16
        %20 = arith.subf %cst_3, %5 : f16
        %c2147483648 = arith.constant 2147483648 : index
        %21 = arith.subi %arg0, %c2147483648 : index
        %22 = func.call_indirect %3#4(%20, %21) : (f16, index) -> f16
        %23 = func.call @e6(%22, %20, %3#2) : (f16, f16, f16) -> index
        %true = arith.constant true
        %24 = arith.maxui %arg3, %true : i1
        %true_4 = arith.constant true
        %25 = arith.maxui %arg3, %true_4 : i1
        %true_5 = arith.constant true
        %26 = arith.maxui %arg3, %true_5 : i1
        %c-9007199254740991 = arith.constant -9007199254740991 : index
        %c42 = arith.constant 42 : index
        %27 = arith.maxui %c-9007199254740991, %c42 : index
        %c8 = arith.constant 8 : index
        %28 = arith.maxui %27, %c8 : index
        %c3_6 = arith.constant 3 : index
        %29 = arith.maxui %arg0, %c3_6 : index
        scf.yield %29, %28, %26, %25, %24, %23 : index, index, i1, i1, i1, index
      }
      scf.yield %19#5, %19#4, %19#3, %19#2, %19#1, %19#0, %3#1 : index, i1, i1, i1, index, index, f16
    }
    %c9223372036854775807 = arith.constant 9223372036854775807 : index
    %c55 = arith.constant 55 : index
    %11 = arith.shrui %c9223372036854775807, %c55 : index
    %c9 = arith.constant 9 : index
    %12 = arith.shrui %11, %c9 : index
    %c-9223372036854775808 = arith.constant -9223372036854775808 : index
    %c30 = arith.constant 30 : index
    %13 = arith.shrui %c-9223372036854775808, %c30 exact : index
    %c34 = arith.constant 34 : index
    %14 = arith.shrui %13, %c34 : index
    %c-2 = arith.constant -2 : index
    %c3_1 = arith.constant 3 : index
    %15 = arith.shrui %c-2, %c3_1 exact : index
    %c-1945950486224550019 = arith.constant -1945950486224550019 : index
    %16 = call_indirect %1(%10#6, %c-1945950486224550019) : (f16, index) -> index
    %17 = call_indirect %3#3(%arg1, %16) : (f16, index) -> f16
    return %17, %15, %14, %12, %10#5, %10#4, %10#0 : f16, index, index, index, index, index, index
  }
}
