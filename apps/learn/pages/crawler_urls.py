from django.urls import path

from apps.learn.pages import views

urlpatterns = [
    path("robots.txt", views.robots),
    path("sitemap.xml", views.sitemap, name="sitemap"),
]
