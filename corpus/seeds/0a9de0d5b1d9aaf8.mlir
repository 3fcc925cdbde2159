module @unknown_users {
  util.global private mutable @named = 1 : i32
  util.global private mutable @hidden = 1 : i32
  util.global private @namesake = 1 : i32
  module @inner {
    util.global private @namesake = 1 : i32
  }
  util.func public @get() -> i32 attributes {note.name = @inner::@namesake} {
    "mystery.poke"() {other = #mystery.ref<@hidden>, target = @named} : () -> ()
    "mystery.poke"() {other = #mystery.ref<@hidden>, target = @named} : () -> ()
    "mystery.poke"() {other = #mystery.ref<@hidden>, target = @named} : () -> ()
    "mystery.poke"() {other = #mystery.ref<@hidden>, target = @named} : () -> ()
    %named = util.global.load @named : i32
    util.return %named : i32
  }
}
