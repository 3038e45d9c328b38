from django.contrib import admin
from django.contrib.auth import login
from django.contrib.auth.models import User
from django.shortcuts import redirect
from django.urls import path


def enter(request):
    """Starts a task signed in."""
    login(request, User.objects.earliest("id"))
    return redirect("/admin/" + request.GET.get("at", ""))


urlpatterns = [path("admin/", admin.site.urls), path("enter", enter), path("", lambda _: redirect("/admin/"))]
