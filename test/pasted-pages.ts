// Made-up reports, as each tracker's page gives them when it is copied.

export const TEMPLATE = `Description of problem:
The router drops routes after a reload.

Version-Release number of selected component (if applicable):
openshift v4.14.3

How reproducible: Always

Steps to Reproduce:
1. Create 500 routes
2. Reload the router
3.

Actual results:
Half of the routes answer 503.

Expected results:
Every route answers.

Additional info:
`;
export const PARTS = {
  description: "The router drops routes after a reload.",
  reproducibility: "Always",
  steps: ["Create 500 routes", "Reload the router"],
  actual: "Half of the routes answer 503.",
  expected: "Every route answers.",
};
export const ERRATA = `It has been closed with a resolution of ERRATA.
https://errata.test/errata/RHBA-2031:0420`;

export const BUGZILLA = `Bug 7001

Summary:\tRouter forgets routes
Product:\tHarbour Platform\tReporter:\tNoor Haddad <nhaddad>
Component:\tRouting\tAssignee:\tIvo Petrov <ivo@example.org>
Status:\tCLOSED ERRATA\tQA Contact:\tMay Lin <mlin>
Severity:\thigh\tDocs Contact:
Version:\t4.14\tCC:\tmlin
Target Release:\t4.15.0
Hardware:\ts390x
Fixed In Version:\t\tDoc Type:\tBug Fix
Embargoed:

Description Noor Haddad 2031-03-02 09:15:00 UTC

${TEMPLATE}
Comment 1 Ivo Petrov 2031-03-03 10:00:00 UTC

*** Bug 7005 has been marked as a duplicate of this bug. ***

Comment 4 May Lin 2031-03-09 11:00:00 UTC

Verified on 4.15.0-rc.2. The fix is https://github.com/acme/router/pull/88

Comment 6 errata-bot 2031-04-01 12:00:00 UTC

${ERRATA}`;

export const BUGZILLA_ONE_COLUMN = `Home New Search
Bug 7001 - Router forgets routes
Summary: Router forgets routes
Keywords:\t
Status:\tCLOSED DUPLICATE of bug 6900
Alias:\tNone
Product:\tHarbour Platform
Component:\t
Routing
Depends On:\t6800 6801
TreeView+\tdepends on / blocked
Reported:\t2031-03-02 09:15 UTC by Noor Haddad
Attachments\t(Terms of Use)
Links
Github\tacme router pull 88\t0\tNone\tclosed

Noor Haddad 2031-03-02 09:15:00 UTC
Description
${TEMPLATE}
Ivo Petrov 2031-03-03 10:00:00 UTC
Comment 2
Same cause as the other one.`;

export const LAUNCHPAD = `Volumes stay attached after a delete
Bug #900100 reported by Noor Haddad on 2031-03-02
6
This bug affects 1 person
Affects\tStatus\tImportance\tAssigned to\tMilestone
Blockstore
Fix Released
High
Ivo Petrov
Bug Description
Description
===========
Deleting a server leaves its volume in use.

Steps to reproduce
==================
* Attach a volume
* Delete the server

Expected result
===============
The volume is available.

Tags: volumes api
Revision history for this message
Ivo Petrov (ipetrov) wrote on 2031-03-04:\t#1
Fix proposed: https://review.opendev.org/c/acme/blockstore/+/5150
Revision history for this message
Release Bot (bot) wrote on 2031-05-01: Fix included\t#3
This issue was fixed in the acme/blockstore 31.0.0 release.`;

export const JIRA = `Harbour Bugs
HARB-412
Router forgets routes
Details
Type: Bug
Status: In Progress
Priority: Major
Resolution: Unresolved
Affects Version/s:
4.14
Component/s: Routing
Description
*Description of problem:*
{code:none}
The router drops routes after a reload.
{code}
*Steps to Reproduce:*
# Create 500 routes
# Run {{router reload}}
h3. Actual results
{noformat}
Expected results: none of this is a heading
{noformat}
*Additional info:*
{code:none}
{code}
Activity
Ivo Petrov added a comment - 2031/03/03 10:00 AM
As a workaround, restart the pod.
People
Assignee: Ivo Petrov
Reporter: Noor Haddad`;

export const GITHUB = `Router forgets routes #412
Open
nhaddad opened this issue Mar 2, 2031 · 1 comment
Comments
nhaddad commented Mar 2, 2031
### What happened?

Half of the routes answer 503.

### What did you expect to happen?

Every route answers.

### How can we reproduce it (as minimally and precisely as possible)?

a) Create 500 routes
b) Reload the router

### Anything else we need to know?

_No response_

### Kubernetes version

<details>

\`\`\`console
Client Version: v1.40.0
Server Version: v1.39.2
\`\`\`

</details>

### Who is affected?

Every tenant.
ipetrov commented Mar 3, 2031
I can see it too.`;
