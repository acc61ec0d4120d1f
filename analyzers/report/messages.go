package report

// Check is a check block or a condition that does not hold.
type Check struct {
	// Address is that of the check block, or of what has the condition, such as "check.nat".
	Address string `json:"address,omitempty"`
	// Message is the condition's error_message.
	Message  Text     `json:"message,omitempty"`
	Location Location `json:"location,omitzero"`
}

// Warning is a warning that Terraform gave, such as a deprecation, or an error of a plan. Equal ones are listed once.
type Warning struct {
	Summary Text `json:"summary"`
	Detail  Text `json:"detail,omitempty"`
	// Address and Location are those of the first.
	Address  string   `json:"address,omitempty"`
	Location Location `json:"location,omitzero"`
	// Count is how often it was given.
	Count int `json:"count"`
}

// Output is a change of one of the root module's outputs.
type Output struct {
	Name string `json:"name"`
	// Action is create, update or delete.
	Action Action `json:"action"`
	// Differences have paths that begin with Name. There are none if the plan does not show the values.
	Differences []Difference `json:"differences,omitempty"`
}
