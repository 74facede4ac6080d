package kit

import "fyne.io/fyne/v2"

// DieIcon is a die showing three, for whatever is left to chance.
var DieIcon fyne.Resource = fyne.NewStaticResource("die.svg",
	[]byte(`<svg xmlns="http://www.w3.org/2000/svg" width="24" height="24" viewBox="0 0 24 24">
<path d="M6 3h12a3 3 0 0 1 3 3v12a3 3 0 0 1-3 3H6a3 3 0 0 1-3-3V6a3 3 0 0 1 3-3z
M6 5a1 1 0 0 0-1 1v12a1 1 0 0 0 1 1h12a1 1 0 0 0 1-1V6a1 1 0 0 0-1-1z"/>
<circle cx="8.4" cy="8.4" r="1.6"/><circle cx="12" cy="12" r="1.6"/><circle cx="15.6" cy="15.6" r="1.6"/>
</svg>`))

// PeopleIcon stands for the other characters of a group.
var PeopleIcon fyne.Resource = fyne.NewStaticResource("people.svg",
	[]byte(`<svg xmlns="http://www.w3.org/2000/svg" width="24" height="24" viewBox="0 0 24 24">
<circle cx="9" cy="8" r="3.6"/><circle cx="17" cy="9" r="2.6"/>
<path d="M2 20c0-4.500 3-7 7-7s7 2.500 7 7zM17.500 20c0-2.600-.7-4.700-2.100-6.200 4-.9 6.600 1.800 6.600 6.200z"/>
</svg>`))

const starOutline = `M12 3l2.700 5.900 6.400.7-4.800 4.300 1.300 6.300L12 17l-5.600 3.200 1.300-6.300L2.900 9.600l6.400-.7z`

func pathIcon(name, path string) fyne.Resource {
	return fyne.NewStaticResource(
		name, []byte(`<svg xmlns="http://www.w3.org/2000/svg" width="24" height="24" viewBox="0 0 24 24"><path d="`+path+`"/></svg>`),
	)
}

// PhoneIcon stands for the players' browsers.
var PhoneIcon = pathIcon("phone.svg", `M8 2h8a2 2 0 0 1 2 2v16a2 2 0 0 1-2 2H8a2 2 0 0 1-2-2V4a2 2 0 0 1 2-2zM8 5v13h8V5z`)

// StarIcon marks something as singled out. LockIcon holds something as it is.
var (
	StarIcon = pathIcon("star.svg", starOutline)
	LockIcon = pathIcon("lock.svg", `M5 10h2V8a5 5 0 0 1 10 0v2h2v11H5zM9 10h6V8a3 3 0 0 0-6 0z`)
)
