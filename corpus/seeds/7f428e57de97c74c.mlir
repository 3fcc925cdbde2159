module {
  func.func @f(%arg0: i1, %arg1: i32) {
    %true = arith.constant true
    "foo.graph"() ({
      %0 = vector.insert %arg1, %0 [0] : i32 into vector<2xi32>
      scf.if %arg0 {
        %1 = scf.if %true -> (vector<2xi32>) {
          scf.yield %0 : vector<2xi32>
        } else {
          scf.yield %0 : vector<2xi32>
        }
        %2 = vector.extract %1[1] : i32 from vector<2xi32>
        "foo.use"(%2) : (i32) -> ()
      }
      "foo.end"() : () -> ()
    }) : () -> ()
    return
  }
}
