integer function find_first(n, a, key)
  integer :: n, a(n), key, i
  find_first = 0
  do i = 1, n
    if (a(i) == key) then
      find_first = i
      exit
    end if
  end do
end function
