from django.urls import path

from apps.ratings.views import rating_table

app_name = "ratings"

urlpatterns = [
    path("ratings/", rating_table, name="table"),
    path("ratings/<slug:game>/", rating_table, name="table"),
]
