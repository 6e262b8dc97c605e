"""A phone as the scanner: the teacher's page with the QR code, and the page that it opens."""

import re

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.csrf import csrf_exempt

from nekan.model.codes import content_code
from nekan.model.errors import InputError
from nekan.web.site import MOST_PHOTO_BYTES, this_site
from nekan.web.storage import photo_links
from nekan.web.views.teaching import Desk, for_class, not_allowed, unchanged
from nekan.web.work.photos import PhotoRead, read_photo
from nekan.web.work.workers import apart, warm_helper

_SECONDS = 120
# How a JPEG, a PNG, a WebP and a HEIC begin.
_PHOTO = re.compile(rb"\xff\xd8\xff|\x89PNG|RIFF....WEBP|....ftyp", re.DOTALL)


@for_class("GET", "POST", back="files", markers=True)
def qr_code(request: HttpRequest, desk: Desk) -> HttpResponse:
    if request.method == "POST":
        if "close" in request.POST:
            photo_links.close_link(desk.key, desk.teacher)
        else:
            photo_links.open_link(desk.key, desk.teacher, desk.now)
            warm_helper()
        return desk.to("phone")
    link = photo_links.link_of(desk.key, desk.teacher)
    address = ""
    if link and link.is_open(desk.now):
        address = this_site().address + reverse("photos", args=[link.token])
    version = content_code([link, address], 12)
    return unchanged(request, version) or desk.page(
        request,
        "marking/phone.html",
        link=link,
        address=address,
        version=version,
        idle_minutes=photo_links.IDLE.seconds // 60,
    )


# The secret in the address is the only credential, so another site has no cookie to ride on.
@csrf_exempt
def photos(request: HttpRequest, token: str) -> HttpResponse:
    """A POST's body is one photo. Sending it again adds nothing."""
    if request.method not in ("GET", "POST"):
        return not_allowed(request, ("GET", "POST"))
    found = photo_links.find_link(token, timezone.now())
    if found is None:
        return render(request, "marking/photos_closed.html", status=410)
    link, worksheet = found
    if request.method == "GET":
        context = {"title": worksheet.title, "key": link.key, "most_bytes": MOST_PHOTO_BYTES}
        return render(request, "marking/photos.html", context)
    data = request.read(MOST_PHOTO_BYTES)
    if _PHOTO.match(data) and b"%PDF-" not in data[:1024]:
        try:
            read = apart(_SECONDS, read_photo, link.key, f"휴대전화 사진 {link.photos + 1}", data)
        except InputError as error:
            # Its words may hold a path on the server.
            words = "서버가 지금 읽지 못했습니다." if error.file else error.cause
            return JsonResponse({"words": words}, status=503)
    else:
        read = PhotoRead(False, "사진이 아닙니다. JPEG, PNG, HEIC, WebP만 올릴 수 있습니다.")
    photo_links.count_photo(link, timezone.now(), is_read=read.is_read)
    return JsonResponse({"isRead": read.is_read, "words": read.words})
