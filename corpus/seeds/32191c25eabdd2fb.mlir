module {
  util.global private mutable @g0 = 7346207297414741572 : index
  func.func @f1(%arg0: index, %arg1: index, %arg2: i1 {llvm.noundef}) -> (index, i1, i1, index) attributes {llvm.emit_c_interface} {
    %g0 = util.global.load @g0 : index
    %idx4 = index.constant 4
    %idx-7346207297414741573 = index.constant -7346207297414741573
    %idx1 = index.constant 1
    %c-2147483648_i32 = arith.constant -2147483648 : i32
    %c3_i32 = arith.constant 3 : i32
    %0 = arith.andi %c-2147483648_i32, %c3_i32 : i32
    cf.switch %0 : i32, [
      default: ^bb1(%idx-7346207297414741573, %idx1 : index, index),
      1: ^bb1(%idx-7346207297414741573, %idx1 : index, index),
      2: ^bb1(%idx-7346207297414741573, %idx1 : index, index)
    ]
  ^bb1(%1: index, %2: index):  // 3 preds: ^bb0, ^bb0, ^bb0
    %idx144115188075855873 = index.constant 144115188075855873
    %3 = index.minu %2, %idx144115188075855873
    %idx7492711986186592440 = index.constant 7492711986186592440
    %true = arith.constant true
    cf.cond_br %true, ^bb2(%1 : index), ^bb3(%3 : index)
  ^bb2(%4: index):  // pred: ^bb1
    cf.br ^bb4(%4, %idx7492711986186592440 : index, index)
  ^bb3(%5: index):  // pred: ^bb1
    cf.br ^bb4(%5, %idx4 : index, index)
  ^bb4(%6: index, %7: index):  // 2 preds: ^bb2, ^bb3
    %idx5 = index.constant 5
    cf.br ^bb5(%idx5, %3 : index, index)
  ^bb5(%8: index, %9: index):  // pred: ^bb4
    %idx2147483649 = index.constant 2147483649
    %10 = index.add %9, %idx2147483649
    cf.br ^bb7(%8, %10 : index, index)
  ^bb6(%11: index, %12: index):  // pred: ^bb7
    %idx2147483649_0 = index.constant 2147483649
    %13 = index.add %12, %idx2147483649_0
    cf.br ^bb7(%11, %13 : index, index)
  ^bb7(%14: index, %15: index):  // 2 preds: ^bb5, ^bb6
    %idx0 = index.constant 0
    %16 = index.cmp ne(%14, %idx0)
    %idx1_1 = index.constant 1
    %17 = index.sub %14, %idx1_1
    %idx2251799813685248 = index.constant 2251799813685248
    cf.cond_br %16, ^bb6(%17, %idx2251799813685248 : index, index), ^bb8
  ^bb8:  // pred: ^bb7
    %idx0_2 = index.constant 0
    %idx562949953421312 = index.constant 562949953421312
    %18 = index.cmp ugt(%arg1, %arg0)
    cf.cond_br %18, ^bb9(%idx562949953421312 : index), ^bb10(%idx562949953421312 : index)
  ^bb9(%19: index):  // pred: ^bb8
    %20 = index.castu %19 : index to i1
    %21 = index.cmp sgt(%15, %7)
    %idx9223372036854775807 = index.constant 9223372036854775807
    %idx7346207297414741572 = index.constant 7346207297414741572
    %idx1152921504606846976 = index.constant 1152921504606846976
    %22 = index.cmp uge(%idx7492711986186592440, %idx1152921504606846976)
    cf.cond_br %22, ^bb11(%21, %20, %idx9223372036854775807, %idx7346207297414741572 : i1, i1, index, index), ^bb12(%21, %20, %idx7492711986186592440, %g0 : i1, i1, index, index)
  ^bb10(%23: index):  // pred: ^bb8
    %24 = index.castu %23 : index to i1
    %25 = index.cmp sgt(%15, %idx0_2)
    %idx9223372036854775807_3 = index.constant 9223372036854775807
    %idx7346207297414741572_4 = index.constant 7346207297414741572
    %idx1152921504606846976_5 = index.constant 1152921504606846976
    %26 = index.cmp uge(%7, %idx1152921504606846976_5)
    cf.cond_br %26, ^bb11(%25, %24, %idx9223372036854775807_3, %idx7346207297414741572_4 : i1, i1, index, index), ^bb12(%25, %24, %7, %arg1 : i1, i1, index, index)
  ^bb11(%27: i1, %28: i1, %29: index, %30: index):  // 2 preds: ^bb9, ^bb10
    %31 = index.add %30, %29
    %32 = arith.ori %29, %31 : index
    cf.br ^bb13(%32, %28, %27, %6 : index, i1, i1, index)
  ^bb12(%33: i1, %34: i1, %35: index, %36: index):  // 2 preds: ^bb9, ^bb10
    %37 = index.add %36, %35
    %38 = arith.ori %35, %37 : index
    cf.br ^bb13(%38, %34, %33, %3 : index, i1, i1, index)
  ^bb13(%39: index, %40: i1, %41: i1, %42: index):  // 2 preds: ^bb11, ^bb12
    return %42, %41, %40, %39 : index, i1, i1, index
  }
}
