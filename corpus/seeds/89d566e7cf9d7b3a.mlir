module {
  memref.global "private" constant @m0 : memref<i32> = dense<0>
  util.func public @f1(%arg0: i32, %arg1: index, %arg2: index, %arg3: i32, %arg4: vector<3x1xindex>) -> (vector<3x1xindex>, index) attributes {inlining_policy = #util.inline.always} {
    %idx-1125899906842624 = index.constant -1125899906842624
    %0 = index.cmp ne(%arg2, %idx-1125899906842624)
    cf.assert %0, "a2"
    %idx2 = index.constant 2
    %1 = index.and %arg1, %idx2
    %2 = vector.insert %arg1, %arg4 [%1, 0] : index into vector<3x1xindex>
    %3 = vector.extract %2[%1, 0] : index from vector<3x1xindex>
    util.return %2, %3 : vector<3x1xindex>, index
  }
}
