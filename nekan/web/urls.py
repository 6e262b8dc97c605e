"""The site's URLs. Those of a course and its worksheets open only for its owner and markers."""

from django.urls import include, path, re_path

from nekan.web.views import (
    accounts,
    amending,
    classes,
    computer,
    creating,
    entry,
    explorer,
    files,
    practice,
    reviewing,
    running,
    students,
)
from nekan.web.views.course import arranging, member, overview
from nekan.web.views.marking import names, phone, screen
from nekan.web.views.term import absences
from nekan.web.views.term.practice import practise

CLASS_PAGES = [
    path("", classes.overview, name="overview"),
    path("cards/", classes.cards, name="cards"),
    path("release/", running.release, name="release"),
    path("settings/", running.settings, name="settings"),
    path("students/", running.add_students, name="add-students"),
    path("regrade/", amending.regrade, name="regrade"),
    path("amend/", amending.amend, name="amend"),
    path("amendments/", amending.record, name="amendments"),
    path("followup/", running.follow_up, name="followup"),
    path("delete/", running.delete, name="delete"),
    path("rename/", arranging.rename, name="rename"),
    path("archive/", arranging.archive, name="archive"),
    path("move/", arranging.move, name="move"),
    path("hand-out/", arranging.hand_out, name="hand-out"),
    path("review/", reviewing.review, name="review"),
    path("confirm/", screen.page, name="confirm"),
    path("confirm/answers/", screen.answers, name="confirm-answers"),
    path("confirm/change/", screen.change, name="confirm-change"),
    path("confirm/rubric/", screen.rubric, name="confirm-rubric"),
    path("pictures/<slug:id>", screen.picture, name="picture"),
    path("names/", names.names, name="names"),
    path("phone/", phone.qr_code, name="phone"),
    path("student/", reviewing.student, name="student"),
    path("absence/", absences.absence, name="absence"),
    path("absence/sheet/", absences.own_sheet, name="own-sheet"),
    path("extend/", reviewing.extend_deadline, name="extend"),
    path("accept/", reviewing.accept_draft, name="accept"),
    path("report/", files.report, name="report"),
    path("files/", files.listing, name="files"),
    path("files/<name>", files.download, name="download"),
    path("made/<name>/<int:index>", files.made_file, name="made"),
    path("print/", files.print_class, name="print"),
    path("feedback/", files.print_feedback, name="feedback"),
    path("responses/", files.upload_responses, name="responses"),
    path("undo/", files.undo, name="undo"),
    path("scans/", files.upload_scans, name="scans"),
    path("export/", files.export, name="export"),
    path("gradebook/", files.gradebook, name="gradebook"),
]

urlpatterns = [
    re_path(r"^s/(?P<token>[A-Za-z0-9]{1,64})/?$", students.sheet, name="sheet"),
    path("c/<slug:token>/", member.home, name="member"),
    path("c/<slug:token>", member.home),
    path("c/<slug:token>/sheet/<slug:key>/", students.sheet, name="member-sheet"),
    path("c/<slug:token>/practice/<concept>/", practise, name="member-practice"),
    path("photos/<slug:token>/", phone.photos, name="photos"),
    path("", entry.home, name="home"),
    path("practice/", practice.topics, name="topics"),
    path("practice/<group>/<name>/", practice.practise, name="practice"),
    path("explorer/", explorer.explorer, name="explorer"),
    path("join/<token>/", accounts.join, name="join"),
    path("teacher/login/", accounts.log_in, name="login"),
    path("teacher/logout/", accounts.log_out, name="logout"),
    path("teacher/account/", accounts.account, name="account"),
    path("teacher/computer/", computer.computer, name="computer"),
    path("teacher/invite/", accounts.invite_colleague, name="invite"),
    path("teacher/", overview.listing, name="classes"),
    path("teacher/new/", creating.new_class, name="new"),
    path("teacher/editor/", include("nekan.web.views.editor.urls")),
    path("teacher/preview/", creating.preview, name="preview"),
    path("teacher/class/<slug:key>/", include(CLASS_PAGES)),
    path("teacher/course/<slug:key>/term/", include("nekan.web.views.term.urls")),
    path("teacher/course/<slug:key>/", include("nekan.web.views.course.urls")),
    path("", include("nekan.web.lti.urls")),
]

handler400 = "nekan.web.views.errors.bad_request"
handler403 = "nekan.web.views.errors.not_found"
handler404 = "nekan.web.views.errors.not_found"
handler500 = "nekan.web.views.errors.fault"
