module {
  func.func private @f1(%arg0: i1, %arg1: i100) -> i1 {
    %true = arith.constant true
    %0 = arith.andi %arg0, %true : i1
    return %0 : i1
  }
  util.func public @f0() -> (i65, i1, i1, i100, i100, i65) {
    %c-70368744177663_i65 = arith.constant -70368744177663 : i65
    %c70368744177663_i65 = arith.constant 70368744177663 : i65
    %0 = arith.cmpi ne, %c-70368744177663_i65, %c70368744177663_i65 : i65
    %1:2 = scf.if %0 -> (i100, i1) {
      %c0_i100 = arith.constant 0 : i100
      %true = arith.constant true
      scf.yield %c0_i100, %true : i100, i1
    } else {
      %c-70368744177664_i100 = arith.constant -70368744177664 : i100
      %10 = func.call @f1(%0, %c-70368744177664_i100) : (i1, i100) -> i1
      scf.yield %c-70368744177664_i100, %10 : i100, i1
    }
    %c1_i100 = arith.constant 1 : i100
    %2 = arith.maxsi %1#0, %c1_i100 : i100
    %3 = index.casts %2 : i100 to index
    %4 = index.castu %3 : index to i100
    %c1_i100_0 = arith.constant 1 : i100
    %5 = arith.cmpi sgt, %4, %c1_i100_0 : i100
    %c7_i100 = arith.constant 7 : i100
    %6 = arith.remui %4, %c7_i100 : i100
    %7 = scf.if %5 -> (i100) {
      %c5_i100 = arith.constant 5 : i100
      scf.yield %c5_i100 : i100
    } else {
      scf.yield %1#0 : i100
    }
    %8 = arith.cmpi sgt, %1#0, %7 : i100
    %9:5 = scf.if %8 -> (i100, i100, i1, i1, i65) {
      %10 = arith.subi %6, %1#0 overflow<nsw> : i100
      %11:4 = scf.if %1#1 -> (i1, i1, i100, i100) {
        %12 = arith.select %0, %10, %6 : i100
        %c562254900126753118030832879763_i100 = arith.constant 562254900126753118030832879763 : i100
        %13 = arith.maxsi %6, %c562254900126753118030832879763_i100 : i100
        %c99_i100 = arith.constant 99 : i100
        %14 = arith.minui %6, %c99_i100 : i100
        %15 = arith.shrsi %13, %14 : i100
        %c3_i100 = arith.constant 3 : i100
        %16 = arith.maxsi %15, %c3_i100 : i100
        %c-633825300114114700748351602688_i100 = arith.constant -633825300114114700748351602688 : i100
        %17 = arith.cmpi ult, %15, %c-633825300114114700748351602688_i100 : i100
        %c633825300114114700748351602687_i100 = arith.constant 633825300114114700748351602687 : i100
        %18 = arith.cmpi uge, %15, %c633825300114114700748351602687_i100 : i100
        scf.yield %18, %17, %16, %12 : i1, i1, i100, i100
      } else {
        %c99_i100 = arith.constant 99 : i100
        %12 = arith.minui %1#0, %c99_i100 : i100
        %13 = arith.shli %6, %12 : i100
        scf.yield %0, %8, %13, %13 : i1, i1, i100, i100
      }
      %c65_i65 = arith.constant 65 : i65
      scf.yield %11#3, %11#2, %11#1, %11#0, %c65_i65 : i100, i100, i1, i1, i65
    } else {
      %10 = arith.cmpi sge, %6, %7 : i100
      %11:3 = scf.if %10 -> (i100, i1, i65) {
        %c67108864_i65 = arith.constant 67108864 : i65
        %c-633825300114114700748351602688_i100 = arith.constant -633825300114114700748351602688 : i100
        %12 = arith.cmpi sge, %6, %c-633825300114114700748351602688_i100 : i100
        %13:3 = scf.if %12 -> (i65, i1, i100) {
          %14 = arith.minsi %1#1, %12 : i1
          %15 = arith.select %1#1, %14, %10 : i1
          %c268435455_i65 = arith.constant 268435455 : i65
          %16 = arith.subi %c67108864_i65, %c268435455_i65 : i65
          scf.yield %16, %15, %7 : i65, i1, i100
        } else {
          %14 = arith.xori %1#0, %7 : i100
          %15 = arith.xori %14, %1#0 : i100
          scf.yield %c67108864_i65, %12, %15 : i65, i1, i100
        }
        scf.yield %13#2, %13#1, %13#0 : i100, i1, i65
      } else {
        %12 = arith.select %8, %1#0, %7 : i100
        %c-18446744073709551616_i65 = arith.constant -18446744073709551616 : i65
        scf.yield %12, %0, %c-18446744073709551616_i65 : i100, i1, i65
      }
      scf.yield %7, %11#0, %11#1, %1#1, %11#2 : i100, i100, i1, i1, i65
    }
    util.return %9#4, %9#3, %9#2, %9#1, %9#0, %9#4 : i65, i1, i1, i100, i100, i65
  }
}
