module {
  func.func @f0(%arg0: index, %arg1: i1) -> (index, index, i1, index, index) {
    %idx8503826970717686741 = index.constant 8503826970717686741
    %idx0 = index.constant 0
    %0 = index.cmp eq(%idx8503826970717686741, %idx0)
    %1 = scf.if %0 -> (index) {
      scf.yield %idx8503826970717686741 : index
    } else {
      %15 = arith.ceildivui %idx8503826970717686741, %idx8503826970717686741 : index
      scf.yield %15 : index
    }
    %idx64 = index.constant 64
    %2 = index.cmp ult(%idx8503826970717686741, %idx64)
    %3 = arith.shli %1, %idx8503826970717686741 : index
    %idx288230376151711743 = index.constant 288230376151711743
    %4 = arith.select %2, %3, %idx288230376151711743 : index
    %idx2 = index.constant 2
    %idx64_0 = index.constant 64
    %5 = arith.addi %idx2, %idx64_0 overflow<nuw> : index
    %6 = arith.minui %4, %4 : index
    %idx-4751869890201768342 = index.constant -4751869890201768342
    %idx0_1 = index.constant 0
    %7 = index.cmp sgt(%1, %idx0_1)
    %8:7 = scf.if %7 -> (index, index, i1, index, index, index, index) {
      %15 = arith.floordivsi %idx-4751869890201768342, %1 : index
      %idx268435455 = index.constant 268435455
      %idx2147483647 = index.constant 2147483647
      %16 = index.maxu %idx268435455, %idx2147483647
      %17 = index.add %16, %idx268435455
      %idx0_5 = index.constant 0
      %idx0_6 = index.constant 0
      %18 = index.cmp ne(%17, %idx0_6)
      %19 = scf.if %18 -> (index) {
        %29 = arith.divui %idx0_5, %17 : index
        scf.yield %29 : index
      } else {
        scf.yield %17 : index
      }
      %idx2_7 = index.constant 2
      %20 = arith.shli %19, %idx2_7 : index
      %idx-9223372036854775807 = index.constant -9223372036854775807
      %sum, %overflow = arith.addui_extended %20, %idx-9223372036854775807 : index, i1
      %idx-1 = index.constant -1
      %21 = index.minu %sum, %idx-1
      %22 = arith.index_cast %overflow : i1 to index
      %idx0_8 = index.constant 0
      %23 = index.cmp ne(%21, %idx0_8)
      %24:6 = scf.if %23 -> (index, index, index, index, i1, index) {
        %29 = arith.remsi %22, %21 : index
        %idx-9223372036854775808 = index.constant -9223372036854775808
        %idx0_10 = index.constant 0
        %30 = index.cmp ne(%idx-9223372036854775808, %idx0_10)
        %31 = scf.if %30 -> (index) {
          %61 = index.remu %idx-9223372036854775808, %idx-9223372036854775808
          scf.yield %61 : index
        } else {
          scf.yield %idx-9223372036854775808 : index
        }
        %32 = arith.andi %31, %idx-9223372036854775808 : index
        %idx0_11 = index.constant 0
        %33 = arith.andi %32, %idx0_11 : index
        %idx1_12 = index.constant 1
        %34 = arith.minsi %idx1_12, %33 : index
        %idx1_13 = index.constant 1
        %idx2_14 = index.constant 2
        %35 = arith.shrui %idx1_13, %idx2_14 : index
        %36 = index.sizeof
        %idx9223372036854775807 = index.constant 9223372036854775807
        %idx22 = index.constant 22
        %37 = index.shrs %idx9223372036854775807, %idx22
        %idx-9223372036854775808_15 = index.constant -9223372036854775808
        %idx63 = index.constant 63
        %38 = index.shrs %idx-9223372036854775808_15, %idx63
        %idx1_16 = index.constant 1
        %39 = index.shrs %38, %idx1_16
        %idx9223372036854775807_17 = index.constant 9223372036854775807
        %idx5 = index.constant 5
        %40 = index.shrs %idx9223372036854775807_17, %idx5
        %idx-9223372036854775807_18 = index.constant -9223372036854775807
        %idx1_19 = index.constant 1
        %41 = index.shrs %idx-9223372036854775807_18, %idx1_19
        %idx63_20 = index.constant 63
        %42 = index.shrs %41, %idx63_20
        %idx-9223372036854775807_21 = index.constant -9223372036854775807
        %idx2_22 = index.constant 2
        %43 = index.shrs %idx-9223372036854775807_21, %idx2_22
        %idx1_23 = index.constant 1
        %44 = index.shrs %43, %idx1_23
        %idx7 = index.constant 7
        %idx1_24 = index.constant 1
        %idx63_25 = index.constant 63
        %45 = index.and %idx1_24, %idx63_25
        %46 = index.shrs %idx7, %45
        %47 = index.sub %46, %idx7
        %idx63_26 = index.constant 63
        %48 = index.minu %44, %idx63_26
        %49 = arith.shli %47, %48 : index
        %true = arith.constant true
        %50 = arith.index_castui %true : i1 to index
        %idx0_27 = index.constant 0
        %51 = index.cmp ne(%idx-9223372036854775808, %idx0_27)
        %52:5 = scf.if %51 -> (i1, index, i1, i1, index) {
          %61 = index.divs %42, %idx-9223372036854775808
          %idx-1_29 = index.constant -1
          %idx9223372036854775806 = index.constant 9223372036854775806
          %62 = arith.addi %idx-1_29, %idx9223372036854775806 overflow<nuw> : index
          %idx-70368744177664 = index.constant -70368744177664
          %63 = arith.addi %62, %idx-70368744177664 overflow<nuw> : index
          %idx0_30 = index.constant 0
          %64 = index.cmp sgt(%idx-1_29, %idx0_30)
          %65 = scf.if %64 -> (index) {
            %91 = arith.floordivsi %63, %idx-1_29 : index
            scf.yield %91 : index
          } else {
            scf.yield %idx-1_29 : index
          }
          %idx42 = index.constant 42
          %idx32768 = index.constant 32768
          %66 = arith.muli %65, %idx32768 overflow<nuw> : index
          %idx281474976710656 = index.constant 281474976710656
          %67 = arith.muli %66, %idx281474976710656 overflow<nsw> : index
          %68 = index.mul %idx-1_29, %67
          %true_31 = arith.constant true
          %69 = arith.select %true_31, %68, %66 : index
          %idx0_32 = index.constant 0
          %70 = index.cmp eq(%idx-1_29, %idx0_32)
          %71 = scf.if %70 -> (index) {
            %idx8 = index.constant 8
            scf.yield %idx8 : index
          } else {
            %91 = arith.divui %62, %idx-1_29 : index
            scf.yield %91 : index
          }
          %idx0_33 = index.constant 0
          %72 = index.cmp sgt(%idx-1_29, %idx0_33)
          %73 = scf.if %72 -> (index) {
            %91 = index.floordivs %71, %idx-1_29
            scf.yield %91 : index
          } else {
            %idx-1_48 = index.constant -1
            scf.yield %idx-1_48 : index
          }
          %idx524288 = index.constant 524288
          %74 = index.cmp ule(%idx-1_29, %idx524288)
          %75 = arith.select %74, %73, %69 : index
          %76 = arith.subi %75, %73 overflow<nsw> : index
          %true_34 = arith.constant true
          %77 = arith.xori %74, %true_34 : i1
          %idx-1_35 = index.constant -1
          %78 = index.maxs %76, %idx-1_35
          %idx0_36 = index.constant 0
          %79 = index.cmp ult(%idx-1_29, %idx0_36)
          %false = arith.constant false
          %80 = arith.cmpi sgt, %79, %false : i1
          %81 = scf.if %80 -> (i1) {
            %91 = arith.remsi %79, %79 : i1
            scf.yield %91 : i1
          } else {
            scf.yield %79 : i1
          }
          %false_37 = arith.constant false
          %true_38 = arith.constant true
          %82 = arith.remsi %false_37, %true_38 : i1
          %false_39 = arith.constant false
          %false_40 = arith.constant false
          %true_41 = arith.constant true
          %83 = arith.remsi %false_40, %true_41 : i1
          %false_42 = arith.constant false
          %true_43 = arith.constant true
          %84 = arith.remsi %false_42, %true_43 : i1
          %false_44 = arith.constant false
          %true_45 = arith.constant true
          %85 = arith.remsi %false_44, %true_45 : i1
          %false_46 = arith.constant false
          %true_47 = arith.constant true
          %86 = arith.remsi %false_46, %true_47 : i1
          %87 = arith.addi %77, %83 : i1
          %88 = arith.addi %87, %84 : i1
          %89 = arith.addi %88, %85 : i1
          %90 = arith.xori %89, %86 : i1
          scf.yield %90, %78, %81, %82, %61 : i1, index, i1, i1, index
        } else {
          %false = arith.constant false
          %false_29 = arith.constant false
          %false_30 = arith.constant false
          %idx288230376151711743_31 = index.constant 288230376151711743
          scf.yield %false, %50, %false_29, %false_30, %idx288230376151711743_31 : i1, index, i1, i1, index
        }
        %idx0_28 = index.constant 0
        %53 = index.cmp sgt(%44, %idx0_28)
        %54:2 = scf.if %53 -> (index, index) {
          %61 = index.divs %52#4, %44
          scf.yield %61, %32 : index, index
        } else {
          scf.yield %49, %39 : index, index
        }
        %55 = index.add %37, %52#1
        %56 = arith.xori %52#0, %52#2 : i1
        %57 = arith.addi %56, %52#3 : i1
        %58 = index.xor %34, %54#0
        %59 = index.xor %55, %54#1
        %60 = index.add %58, %29
        scf.yield %60, %35, %36, %59, %57, %40 : index, index, index, index, i1, index
      } else {
        %idx9223372036854775807 = index.constant 9223372036854775807
        %idx1_10 = index.constant 1
        %false = arith.constant false
        scf.yield %idx9223372036854775807, %idx1_10, %21, %17, %false, %20 : index, index, index, index, i1, index
      }
      %idx1 = index.constant 1
      %25 = index.or %24#1, %idx1
      %26 = index.divu %24#2, %25
      %idx-1_9 = index.constant -1
      %27 = arith.minui %26, %idx-1_9 : index
      %idx255 = index.constant 255
      %idx3 = index.constant 3
      %28 = arith.maxui %idx255, %idx3 : index
      scf.yield %24#0, %24#3, %24#4, %24#5, %27, %28, %15 : index, index, i1, index, index, index, index
    } else {
      %true = arith.constant true
      %idx0_5 = index.constant 0
      %idx1 = index.constant 1
      %idx10 = index.constant 10
      scf.yield %idx8503826970717686741, %6, %true, %idx0_5, %idx1, %idx10, %idx8503826970717686741 : index, index, i1, index, index, index, index
    }
    %idx4503599627370496 = index.constant 4503599627370496
    %idx0_2 = index.constant 0
    %9 = index.cmp ne(%8#6, %idx0_2)
    %10 = scf.if %9 -> (index) {
      %15 = index.ceildivs %idx4503599627370496, %8#6
      scf.yield %15 : index
    } else {
      scf.yield %8#5 : index
    }
    %idx0_3 = index.constant 0
    %11 = index.cmp ne(%8#4, %idx0_3)
    %12 = scf.if %11 -> (index) {
      %15 = arith.remui %10, %8#4 : index
      scf.yield %15 : index
    } else {
      %idx16777216 = index.constant 16777216
      scf.yield %idx16777216 : index
    }
    %idx0_4 = index.constant 0
    %13 = index.cmp ne(%8#0, %idx0_4)
    %14 = scf.if %13 -> (index) {
      %15 = index.divu %1, %8#0
      scf.yield %15 : index
    } else {
      scf.yield %12 : index
    }
    return %5, %8#1, %8#2, %8#3, %14 : index, index, i1, index, index
  }
}
