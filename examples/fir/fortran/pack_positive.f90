subroutine pack_positive(n, a, b, kept)
  integer, intent(in) :: n, a(n)
  integer, intent(out) :: b(n), kept
  integer :: i
  kept = 0
  do i = 1, n
    if (a(i) > 0) then
      kept = kept + 1
      b(kept) = a(i)
    end if
  end do
end subroutine
