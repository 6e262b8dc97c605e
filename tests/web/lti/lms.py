"""A small LMS on loopback. It signs and checks tokens by hand, without the library that nekan uses."""

import base64
import html
import json
import re
import secrets
import threading
import time
from datetime import datetime
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlencode, urlsplit
from urllib.request import urlopen

from cryptography.hazmat.primitives.asymmetric import padding, rsa
from cryptography.hazmat.primitives.hashes import SHA256

from tests.web.harness import Visitor

CORE = "https://purl.imsglobal.org/spec/lti/claim/"
LINKING = "https://purl.imsglobal.org/spec/lti-dl/claim/"
TOOL = "https://purl.imsglobal.org/spec/lti-tool-configuration"
ROLE = "http://purl.imsglobal.org/vocab/lis/v2/membership#"
_SCOPES = {
    "members": "contextmembership.readonly",
    "columns": "lineitem.readonly",
    "scores": "score",
}


@cache
def private_key(name):
    return rsa.generate_private_key(65537, 2048)


def encoded(data):
    return base64.urlsafe_b64encode(data).rstrip(b"=").decode()


def decoded(text):
    return base64.urlsafe_b64decode(text + "==")


def signed(claims, key="first", **header):
    parts = {"alg": "RS256", "kid": key} | header, claims
    text = ".".join(encoded(json.dumps(part).encode()) for part in parts)
    return f"{text}.{encoded(private_key(key).sign(text.encode(), padding.PKCS1v15(), SHA256()))}"


def user(sub, id="", name="", email="", role="Learner"):
    return {"sub": sub, "id": id, "name": name, "email": email, "role": role}


class LmsCourse:
    """`columns` holds each link's item. `grades` holds (score, maximum) by (link, user)."""

    def __init__(self, lms, people):
        self.lms, self.id, self.people = lms, secrets.token_hex(4), list(people)
        self.columns, self.grades, self.posts, self.stamps = {}, {}, [], {}
        self.status = 200
        # From a Deep Linking request, as Moodle does until the course has a link.
        self.hides_roster = False
        lms.courses[self.id] = self

    def claims(self, person, link=None):
        """Without a `link`, a Deep Linking request."""
        base, now = f"{self.lms.address}/{self.id}", int(time.time())
        grades = {"lineitems": f"{base}/columns?type=1"}
        claims = {
            "iss": self.lms.address,
            "aud": self.lms.client_id,
            "iat": now,
            "exp": now + 60,
            **{name: person[name] for name in ("sub", "name", "email")},
            f"{CORE}version": "1.3.0",
            f"{CORE}deployment_id": "1",
            f"{CORE}context": {"id": self.id, "title": "기계학습 01분반"},
            f"{CORE}roles": [ROLE + person["role"]],
            f"{CORE}lis": {"person_sourcedid": person["id"]},
            "https://purl.imsglobal.org/spec/lti-ags/claim/endpoint": grades,
            "https://purl.imsglobal.org/spec/lti-nrps/claim/namesroleservice": {
                "context_memberships_url": f"{base}/members"
            },
        }
        if link is None:
            settings = {"deep_link_return_url": f"{base}/picked", "data": "ours"}
            kind = {f"{CORE}message_type": "LtiDeepLinkingRequest"}
            if self.hides_roster:
                del claims["https://purl.imsglobal.org/spec/lti-nrps/claim/namesroleservice"]
            return claims | kind | {f"{LINKING}deep_linking_settings": settings}
        grades["lineitem"] = f"{base}/column/{link}?type=1"
        return claims | {
            f"{CORE}message_type": "LtiResourceLinkRequest",
            f"{CORE}resource_link": {"id": link},
            f"{CORE}custom": self.columns.get(link, {}).get("custom", []),
        }

    def add_link(self, token):
        """From the tool's answer to a Deep Linking request."""
        answer = self.lms.checked(token, self.lms.address)
        assert (answer[f"{LINKING}data"], answer[f"{CORE}deployment_id"]) == ("ours", "1")
        assert answer[f"{CORE}message_type"] == "LtiDeepLinkingResponse" and answer["nonce"]
        link = secrets.token_hex(4)
        (self.columns[link],) = answer[f"{LINKING}content_items"]
        return link

    def frame(self, person, link=None):
        """The address of a page of the LMS that shows this launch in a frame."""
        hint = secrets.token_hex(4)
        self.lms.launches[hint] = self.claims(person, link)
        return f"{self.lms.address}/frame?hint={hint}"

    def members(self, query):
        start = int(query.get("from", 0))
        rows = [
            {"user_id": one["sub"], "roles": [one["role"]], "lis_person_sourcedid": one["id"]}
            | {name: one[name] for name in ("name", "email")}
            for one in self.people[start : start + 2]
        ]
        following = f'<{self.lms.address}/{self.id}/members?from={start + 2}>; rel="next"'
        headers = {"Link": following} if start + 2 < len(self.people) else {}
        return 200, {"context": {"id": self.id}, "members": rows}, headers

    def take_score(self, link, score):
        """As Moodle does, it refuses a score that is not a whole second later than the last."""
        self.posts.append(score)
        whose = link, score["userId"]
        stamp = int(datetime.fromisoformat(score["timestamp"]).timestamp())
        if self.status != 200 or stamp <= self.stamps.get(whose, 0):
            return 409 if self.status == 200 else self.status, {}
        is_final = score["gradingProgress"] == "FullyGraded"
        self.grades[whose] = (score["scoreGiven"], score["scoreMaximum"]) if is_final else None
        self.stamps[whose] = stamp
        return 200, {}


class Lms(ThreadingHTTPServer):
    """At `localhost`, which a browser takes for another site than the tool's 127.0.0.1.

    `asked` lists the path of every request. `odd` holds replies to give in place of the usual.
    """

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.address = f"http://localhost:{self.server_port}"
        self.client_id, self.key, self.tool = secrets.token_hex(4), "first", None
        self.courses, self.launches, self.tokens, self.asked, self.odd = {}, {}, {}, [], {}
        threading.Thread(target=self.serve_forever, args=[0.02], daemon=True).start()

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    def registration(self, link):
        """The path at which its administrator's browser opens the owner's link."""
        query = {"openid_configuration": f"{self.address}/config", "registration_token": "once"}
        return f"/lti/register/?{urlsplit(link).query}&{urlencode(query)}"

    def register(self, owner):
        link = owner.post("/teacher/lms/", {"action": "invite"}).value("invitation")
        assert Visitor(owner).get(self.registration(link)).status == 200
        return self

    def checked(self, token, audience):
        head, body, signature = token.split(".")
        with urlopen(self.tool["jwks_uri"]) as reply:
            keys = {key["kid"]: key for key in json.load(reply)["keys"]}
        key = keys[json.loads(decoded(head))["kid"]]
        public = rsa.RSAPublicNumbers(*(int.from_bytes(decoded(key[n])) for n in "en")).public_key()
        public.verify(decoded(signature), f"{head}.{body}".encode(), padding.PKCS1v15(), SHA256())
        claims = json.loads(decoded(body))
        assert (claims["iss"], claims["aud"]) == (self.client_id, audience)
        assert claims["iat"] <= time.time() < claims["exp"]
        return claims

    def log_in(self, visitor):
        """What the tool asks the LMS for, in order to launch."""
        fields = {"iss": self.address, "client_id": self.client_id, "login_hint": "someone"}
        reply = visitor.post("/lti/login/", fields, csrf=False, follow=False)
        assert reply.headers["Location"].startswith(f"{self.address}/auth?")
        return dict(parse_qsl(urlsplit(reply.headers["Location"]).query))

    def form(self, visitor, claims, sign=None):
        asked = self.log_in(visitor)
        claims = {"nonce": asked["nonce"]} | claims
        token = sign(claims) if sign else signed(claims, self.key)
        return {"state": asked["state"], "id_token": token}

    def launch(self, visitor, claims, sign=None):
        return launched(visitor, self.form(visitor, claims, sign))

    def answer(self, path, query, headers, body):
        if path == "/config":
            names = {
                "authorization_endpoint": "auth",
                "token_endpoint": "token",
                "jwks_uri": "keys",
                "registration_endpoint": "register",
            }
            return 200, {"issuer": self.address} | {
                n: f"{self.address}/{p}" for n, p in names.items()
            }
        if path == "/register":
            assert headers["Authorization"] == "Bearer once"
            self.tool = json.loads(body)
            return 200, {"client_id": self.client_id, TOOL: {"deployment_id": "1"}}
        if path == "/keys":
            modulus = private_key(self.key).public_key().public_numbers().n.to_bytes(256)
            return 200, {
                "keys": [{"kty": "RSA", "kid": self.key, "e": "AQAB", "n": encoded(modulus)}]
            }
        if path == "/token":
            form = dict(parse_qsl(body))
            assert self.checked(form["client_assertion"], f"{self.address}/token")["jti"]
            token = secrets.token_hex(8)
            self.tokens[f"Bearer {token}"] = form["scope"].rpartition("/")[2]
            return 200, {"access_token": token, "expires_in": 3600}
        if path == "/frame":
            asked = urlencode({"iss": self.address, "login_hint": query["hint"]})
            return (
                200,
                f'<iframe src="{self.tool["initiate_login_uri"]}?{asked}" width=340 height=700>',
            )
        if path == "/auth":
            assert query["redirect_uri"] in self.tool["redirect_uris"]
            token = signed(
                self.launches.pop(query["login_hint"]) | {"nonce": query["nonce"]}, self.key
            )
            fields = f'<input name=state value="{html.escape(query["state"])}"><input name=id_token value="{token}">'
            form = f'<form method=post action="{query["redirect_uri"]}">{fields}</form>'
            return 200, f"{form}<script>document.forms[0].submit()</script>"
        return self._about_course(path, query, headers, body)

    def _about_course(self, path, query, headers, body):
        if not (found := re.fullmatch(r"/(\w+)/(?:column/(\w+)/)?(\w+)", path)):
            return 404, {}
        course, link, service = self.courses[found[1]], found[2], found[3]
        if service == "picked":
            course.add_link(dict(parse_qsl(body))["JWT"])
            return 200, "<p>added</p>"
        if self.tokens.get(headers["Authorization"]) != _SCOPES[service]:
            return 401, {}
        if service == "members":
            return course.members(query)
        assert query["type"] == "1"
        if service == "scores":
            return course.take_score(link, json.loads(body))
        address = f"{self.address}/{course.id}/column"
        return 200, [
            item["lineItem"] | {"id": f"{address}/{link}?type=1", "resourceLinkId": link}
            for link, item in course.columns.items()
        ]


def launched(visitor, form):
    reply = visitor.post("/lti/launch/", form, csrf=False)
    return visitor.get(reply.headers["Location"]) if reply.status == 303 else reply


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        url, lms = urlsplit(self.path), self.server
        lms.asked.append(url.path)
        sent = self.rfile.read(int(self.headers.get("Content-Length", 0))).decode()
        if callable(odd := lms.odd.get(url.path)):
            return odd(self.wfile)
        query = dict(parse_qsl(url.query))
        status, content, *headers = odd or lms.answer(url.path, query, self.headers, sent)
        is_page = isinstance(content, str)
        self.send_response(status)
        self.send_header("Content-Type", "text/html" if is_page else "application/json")
        for name, value in dict(*headers).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write((content if is_page else json.dumps(content)).encode())
        return None

    do_POST = do_GET

    def log_message(self, *_):
        pass
