module @duplicates {
  util.global private @first {inlining_policy = #util.inline.never} = 0.000000e+00 : f32
  util.global private @second {inlining_policy = #util.inline.never} = 0.000000e+00 : f32
  util.global private @negative {inlining_policy = #util.inline.never} = -0.000000e+00 : f32
  util.global private @addressed {inlining_policy = #util.inline.never} = 0.000000e+00 : f32
  util.func public @get() -> (f32, f32, f32, !util.ptr<f32>) attributes {note.names = [@duplicates::@first, @second]} {
    %first = util.global.load @first : f32
    %second = util.global.load @second : f32
    %negative = util.global.load @negative : f32
    %ptr_addressed = util.global.address @addressed : !util.ptr<f32>
    util.return %first, %second, %negative, %ptr_addressed : f32, f32, f32, !util.ptr<f32>
  }
}
