"""The URLs of LTI. An LMS is registered with the first four, so they never change."""

from django.urls import path

from nekan.web.lti.views import course, entering, managing, visiting

urlpatterns = [
    path("lti/register/", entering.register, name="lti-register"),
    path("lti/login/", entering.login, name="lti-login"),
    path("lti/launch/", entering.launch, name="lti-launch"),
    path("lti/jwks/", entering.jwks, name="lti-jwks"),
    path("lti/visit/<slug:secret>/", visiting.visit, name="lti-visit"),
    path("teacher/lms/", managing.platforms, name="lms"),
    path("teacher/lms/new/", managing.details, name="lms-new"),
    path("teacher/lms/<int:pk>/", managing.details, name="lms-details"),
    path("teacher/lms/link/<slug:secret>/", managing.link, name="lms-link"),
    path("teacher/lms/unlink/", managing.unlink, name="lms-unlink"),
    path("teacher/course/<slug:key>/lms/", course.page, name="course-lms"),
    path("teacher/course/<slug:key>/lms/change/", course.change, name="course-lms-change"),
]
