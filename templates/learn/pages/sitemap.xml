<?xml version="1.0" encoding="UTF-8"?>
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9" xmlns:xhtml="http://www.w3.org/1999/xhtml">
{% spaceless %}
  {% for versions in pages %}
    {% for language, address in versions.items %}
      {% if language != "x-default" %}
        <url>
          <loc>{{ address }}</loc>
          {% for other, its_address in versions.items %}
            <xhtml:link rel="alternate" hreflang="{{ other }}" href="{{ its_address }}"/>
          {% endfor %}
        </url>
      {% endif %}
    {% endfor %}
  {% endfor %}
{% endspaceless %}
</urlset>
