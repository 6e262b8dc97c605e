"""The tables, a module for each subject. Django finds a table by its being imported here."""

from nekan.web.models.accounts import Guess as Guess
from nekan.web.models.accounts import Invitation as Invitation
from nekan.web.models.courses import Course as Course
from nekan.web.models.courses import Member as Member
from nekan.web.models.lti import Activity as Activity
from nekan.web.models.lti import Learner as Learner
from nekan.web.models.lti import LmsCourse as LmsCourse
from nekan.web.models.lti import LmsTeacher as LmsTeacher
from nekan.web.models.lti import Platform as Platform
from nekan.web.models.lti import RegistrationLink as RegistrationLink
from nekan.web.models.lti import SentScore as SentScore
from nekan.web.models.lti import ToolKey as ToolKey
from nekan.web.models.lti import UsedNonce as UsedNonce
from nekan.web.models.lti import Visit as Visit
from nekan.web.models.paper import Picture as Picture
from nekan.web.models.paper import Printing as Printing
from nekan.web.models.spec_drafts import DraftFile as DraftFile
from nekan.web.models.spec_drafts import SpecDraft as SpecDraft
from nekan.web.models.term import Practice as Practice
from nekan.web.models.term import TermRules as TermRules
from nekan.web.models.worksheets import Access as Access
from nekan.web.models.worksheets import Batch as Batch
from nekan.web.models.worksheets import Draft as Draft
from nekan.web.models.worksheets import Issue as Issue
from nekan.web.models.worksheets import Worksheet as Worksheet
