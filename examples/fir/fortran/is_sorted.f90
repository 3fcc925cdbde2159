logical function is_sorted(n, a)
  integer :: n, a(n), i
  is_sorted = .true.
  do i = 2, n
    is_sorted = is_sorted .and. a(i - 1) <= a(i)
  end do
end function
