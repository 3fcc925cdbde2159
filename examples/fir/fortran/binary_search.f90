integer function binary_search(n, a, key)
  integer, intent(in) :: n, a(n), key
  integer :: low, high, middle
  low = 1
  high = n
  binary_search = -1
  do while (low <= high)
    middle = low + (high - low) / 2
    if (a(middle) == key) then
      binary_search = middle
      return
    else if (a(middle) < key) then
      low = middle + 1
    else
      high = middle - 1
    end if
  end do
end function
