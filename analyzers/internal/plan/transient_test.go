package plan

import "testing"

func TestIsTransient(t *testing.T) {
	for summary, want := range map[string]bool{
		"updating queue: ThrottlingException: Rate exceeded":                         true,
		"ExpiredToken: The security token included in the request is expired":        true,
		"Error acquiring the state lock":                                             true,
		"googleapi: Error 403: Quota 'CPUS' exceeded. Limit: 24.0":                   true,
		"VpcLimitExceeded: The maximum number of VPCs has been reached.":             true,
		"waiting for update: timeout while waiting for state to become 'available'":  true,
		"unexpected status 429 with error":                                           true,
		"AnotherOperationInProgress: Another operation on this resource is ongoing":  true,
		"AADSTS700024: Client assertion is not within its valid time range":          true,
		"PATCH /repos/a/b: 401 Bad credentials":                                      true,
		"Token has been revoked":                                                     true,
		"403 You have exceeded a secondary rate limit":                               true,
		"Plugin did not respond":                                                     true,
		"the object has been modified; please apply your changes to the latest":      true,
		"The maximum number of queues has been reached":                              true,
		"422 You have reached your droplet limit":                                    true,
		"500-InternalError, Out of host capacity":                                    true,
		"The service is busy. Please try again later.":                               true,
		"ValidationError: rate limit must be at least 100":                           false,
		"Remove the attribute and try again":                                         false,
		"the maximum number of tags is 50":                                           false,
		"allow_unauthenticated cannot be changed":                                    false,
		"TierChangeNotAllowed: a queue's tier is fixed at creation":                  false,
		"InvalidParameterValue: the idle timeout must be between 1 and 4000 seconds": false,
		"expected throttling_burst_limit to be at least 0":                           false,
		"StatusCode: 400, the quota of a share cannot shrink":                        false,
		"InvalidParameterValue: request_timeout must be positive":                    false,
	} {
		if got := (Diagnostic{Summary: summary}).IsTransient(); got != want {
			t.Errorf("%s: got %t", summary, got)
		}
	}
}
