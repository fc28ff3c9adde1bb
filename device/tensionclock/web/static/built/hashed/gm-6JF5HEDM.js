/* Includes Preact (MIT) and htm (Apache-2.0): see /static/vendor/README.md */
var Rn="button, a, summary, label, input, select, textarea",Pr="select, textarea, input:not([type=checkbox], [type=file])",Nn=({x:e,y:t})=>document.elementsFromPoint(e,t).find(o=>o.matches(Rn));function Pn(){let e=Object.assign(document.createElement("div"),{className:"tap-shield"}),t,o,n;function a(){clearTimeout(o),o=setTimeout(()=>e.remove(),350)}function s(){Object.assign(e.style,{left:`${t.x}px`,top:`${t.y}px`}),(document.querySelector("dialog[open]")??document.body).append(e),a()}function l({target:m,detail:p,clientX:d,clientY:$}){let h=p===0,b=m===e?i({x:d,y:$}):m.closest(Rn);h||!b||b.matches(Pr)||(t={x:d,y:$,control:b,under:b,words:b.textContent},clearTimeout(n),n=setTimeout(()=>t=null,3e3),s(),m===e&&b.click())}let i=m=>t?.control.matches("[data-repeats]")&&Nn(m)===t.control&&t.control;function c(){if(!t)return;let m=Nn(t),p=m?.textContent;m===t.under&&p===t.words||(Object.assign(t,{under:m,words:p}),(m||e.isConnected)&&s())}addEventListener("click",l,{capture:!0}),addEventListener("pointerdown",({target:m})=>m===e||(t=null),{capture:!0}),e.addEventListener("pointerdown",()=>clearTimeout(o)),e.addEventListener("mousedown",m=>m.preventDefault());for(let m of["pointerup","pointercancel"])addEventListener(m,a);let u={subtree:!0,childList:!0,characterData:!0,attributeFilter:["open","hidden"]};new MutationObserver(c).observe(document.body,u)}var In=function(e,t,o,n){var a;t[0]=0;for(var s=1;s<t.length;s++){var l=t[s++],i=t[s]?(t[0]|=l?1:2,o[t[s++]]):t[++s];l===3?n[0]=i:l===4?n[1]=Object.assign(n[1]||{},i):l===5?(n[1]=n[1]||{})[t[++s]]=i:l===6?n[1][t[++s]]+=i+"":l?(a=e.apply(i,In(e,i,o,["",null])),n.push(a),i[0]?t[0]|=2:(t[s-2]=0,t[s]=a)):n.push(i)}return n},Ln=new Map;function Bn(e){var t=Ln.get(this);return t||(t=new Map,Ln.set(this,t)),(t=In(this,t.get(e)||(t.set(e,t=(function(o){for(var n,a,s=1,l="",i="",c=[0],u=function(d){s===1&&(d||(l=l.replace(/^\s*\n\s*|\s*\n\s*$/g,"")))?c.push(0,d,l):s===3&&(d||l)?(c.push(3,d,l),s=2):s===2&&l==="..."&&d?c.push(4,d,0):s===2&&l&&!d?c.push(5,0,!0,l):s>=5&&((l||!d&&s===5)&&(c.push(s,0,l,a),s=6),d&&(c.push(s,d,0,a),s=6)),l=""},m=0;m<o.length;m++){m&&(s===1&&u(),u(m));for(var p=0;p<o[m].length;p++)n=o[m][p],s===1?n==="<"?(u(),c=[c],s=3):l+=n:s===4?l==="--"&&n===">"?(s=1,l=""):l=n+l[0]:i?n===i?i="":l+=n:n==='"'||n==="'"?i=n:n===">"?(u(),s=1):s&&(n==="="?(s=5,a=l,l=""):n==="/"&&(s<5||o[m][p+1]===">")?(u(),s===3&&(c=c[0]),s=c,(c=c[0]).push(2,0,s),s=0):n===" "||n==="	"||n===`
`||n==="\r"?(u(),s=2):l+=n),s===3&&l==="!--"&&(s=4,c=c[0])}return u(),c})(e)),t),arguments,[])).length>1?t:t[0]}var yt,L,jn,Lr,he,Fn,Hn,qn,ho,ft,He,Gn,go,_o,bo,Ir,bt={},gt=[],Br=/acit|ex(?:s|g|n|p|$)|rph|grid|ows|mnc|ntw|ine[ch]|zoo|^ord|itera/i,wt=Array.isArray;function me(e,t){for(var o in t)e[o]=t[o];return e}function vo(e){e&&e.parentNode&&e.parentNode.removeChild(e)}function yo(e,t,o){var n,a,s,l={};for(s in t)s=="key"?n=t[s]:s=="ref"?a=t[s]:l[s]=t[s];if(arguments.length>2&&(l.children=arguments.length>3?yt.call(arguments,2):o),typeof e=="function"&&e.defaultProps!=null)for(s in e.defaultProps)l[s]===void 0&&(l[s]=e.defaultProps[s]);return ht(e,l,n,a,null)}function ht(e,t,o,n,a){var s={type:e,props:t,key:o,ref:n,__k:null,__:null,__b:0,__e:null,__c:null,constructor:void 0,__v:a??++jn,__i:-1,__u:0};return a==null&&L.vnode!=null&&L.vnode(s),s}function xt(e){return e.children}function _t(e,t){this.props=e,this.context=t}function xe(e,t){if(t==null)return e.__?xe(e.__,e.__i+1):null;for(var o;t<e.__k.length;t++)if((o=e.__k[t])!=null&&o.__e!=null)return o.__e;return typeof e.type=="function"?xe(e):null}function Fr(e){if(e.__P&&e.__d){var t=e.__v,o=t.__e,n=[],a=[],s=me({},t);s.__v=t.__v+1,L.vnode&&L.vnode(s),wo(e.__P,s,t,e.__n,e.__P.namespaceURI,32&t.__u?[o]:null,n,o??xe(t),!!(32&t.__u),a),s.__v=t.__v,s.__.__k[s.__i]=s,Jn(n,s,a),t.__e=t.__=null,s.__e!=o&&Kn(s)}}function Kn(e){if((e=e.__)!=null&&e.__c!=null)return e.__e=e.__c.base=null,e.__k.some(function(t){if(t!=null&&t.__e!=null)return e.__e=e.__c.base=t.__e}),Kn(e)}function Dn(e){(!e.__d&&(e.__d=!0)&&he.push(e)&&!vt.__r++||Fn!=L.debounceRendering)&&((Fn=L.debounceRendering)||Hn)(vt)}function vt(){try{for(var e,t=1;he.length;)he.length>t&&he.sort(qn),e=he.shift(),t=he.length,Fr(e)}finally{he.length=vt.__r=0}}function Vn(e,t,o,n,a,s,l,i,c,u,m){var p,d,$,h,b,y,w=n&&n.__k||gt,g=t.length;for(c=Dr(o,t,w,c,g),p=0;p<g;p++)($=o.__k[p])!=null&&(d=$.__i!=-1&&w[$.__i]||bt,$.__i=p,y=wo(e,$,d,a,s,l,i,c,u,m),h=$.__e,$.ref&&d.ref!=$.ref&&(d.ref&&xo(d.ref,null,$),m.push($.ref,$.__c||h,$)),b==null&&h!=null&&(b=h),4&$.__u?(c=Yn($,c,e),d.__e&&(d.__e=null)):typeof $.type=="function"&&y!==void 0?c=y:h&&(c=h.nextSibling),$.__u&=-7);return o.__e=b,c}function Dr(e,t,o,n,a){var s,l,i,c,u,m=o.length,p=m,d=0;for(e.__k=new Array(a),s=0;s<a;s++)(l=t[s])!=null&&typeof l!="boolean"&&typeof l!="function"?(typeof l=="string"||typeof l=="number"||typeof l=="bigint"||l.constructor==String?l=e.__k[s]=ht(null,l,null,null,null):wt(l)?l=e.__k[s]=ht(xt,{children:l},null,null,null):l.constructor===void 0&&l.__b>0?l=e.__k[s]=ht(l.type,l.props,l.key,l.ref?l.ref:null,l.__v):e.__k[s]=l,c=s+d,l.__=e,l.__b=e.__b+1,i=null,(u=l.__i=Ur(l,o,c,p))!=-1&&(p--,(i=o[u])&&(i.__u|=2)),i==null||i.__v==null?(u==-1&&(a>m?d--:a<m&&d++),typeof l.type!="function"&&(l.__u|=4)):u!=c&&(u==c-1?d--:u==c+1?d++:(u>c?d--:d++,l.__u|=4))):e.__k[s]=null;if(p)for(s=0;s<m;s++)(i=o[s])!=null&&(2&i.__u)==0&&(i.__e==n&&(n=xe(i)),Zn(i,i));return n}function Yn(e,t,o){var n,a;if(typeof e.type=="function"){for(n=e.__k,a=0;n&&a<n.length;a++)n[a]&&(n[a].__=e,t=Yn(n[a],t,o));return t}e.__e!=t&&(t&&e.type&&!t.parentNode&&(t=xe(e)),t=o.insertBefore(e.__e,t||null));do t=t&&t.nextSibling;while(t!=null&&t.nodeType==8);return t}function Ur(e,t,o,n){var a,s,l,i=e.key,c=e.type,u=t[o],m=u!=null&&(2&u.__u)==0;if(u===null&&i==null||m&&i==u.key&&c==u.type)return o;if(n>(m?1:0)){for(a=o-1,s=o+1;a>=0||s<t.length;)if((u=t[l=a>=0?a--:s++])!=null&&(2&u.__u)==0&&i==u.key&&c==u.type)return l}return-1}function Un(e,t,o){t[0]=="-"?e.setProperty(t,o??""):e[t]=o==null?"":typeof o!="number"||Br.test(t)?o:o+"px"}function $t(e,t,o,n,a){var s,l;e:if(t=="style")if(typeof o=="string")e.style.cssText=o;else{if(typeof n=="string"&&(e.style.cssText=n=""),n)for(t in n)o&&t in o||Un(e.style,t,"");if(o)for(t in o)n&&o[t]==n[t]||Un(e.style,t,o[t])}else if(t[0]=="o"&&t[1]=="n")s=t!=(t=t.replace(Gn,"$1")),l=t.toLowerCase(),t=l in e||t=="onFocusOut"||t=="onFocusIn"?l.slice(2):t.slice(2),e.l||(e.l={}),e.l[t+s]=o,o?n?o[He]=n[He]:(o[He]=go,e.addEventListener(t,s?bo:_o,s)):e.removeEventListener(t,s?bo:_o,s);else{if(a=="http://www.w3.org/2000/svg")t=t.replace(/xlink(H|:h)/,"h").replace(/sName$/,"s");else if(t!="width"&&t!="height"&&t!="href"&&t!="list"&&t!="form"&&t!="tabIndex"&&t!="download"&&t!="rowSpan"&&t!="colSpan"&&t!="role"&&t!="popover"&&t in e)try{e[t]=o??"";break e}catch{}typeof o=="function"||(o==null||o===!1&&t[4]!="-"?e.removeAttribute(t):e.setAttribute(t,t=="popover"&&o==1?"":o))}}function Wn(e){return function(t){if(this.l){var o=this.l[t.type+e];if(t[ft]==null)t[ft]=go++;else if(t[ft]<o[He])return;return o(L.event?L.event(t):t)}}}function wo(e,t,o,n,a,s,l,i,c,u){var m,p,d,$,h,b,y,w,g,S,A,q,Y,se,te,fe,J=t.type;if(t.constructor!==void 0)return null;128&o.__u&&(c=!!(32&o.__u),s=[i=t.__e=o.__e]),(m=L.__b)&&m(t);e:if(typeof J=="function"){p=l.length;try{if(g=t.props,S=J.prototype&&J.prototype.render,A=(m=J.contextType)&&n[m.__c],q=m?A?A.props.value:m.__:n,o.__c?w=(d=t.__c=o.__c).__=d.__E:(S?t.__c=d=new J(g,q):(t.__c=d=new _t(g,q),d.constructor=J,d.render=jr),A&&A.sub(d),d.state||(d.state={}),d.__n=n,$=d.__d=!0,d.__h=[],d._sb=[]),S&&d.__s==null&&(d.__s=d.state),S&&J.getDerivedStateFromProps!=null&&(d.__s==d.state&&(d.__s=me({},d.__s)),me(d.__s,J.getDerivedStateFromProps(g,d.__s))),h=d.props,b=d.state,d.__v=t,$)S&&J.getDerivedStateFromProps==null&&d.componentWillMount!=null&&d.componentWillMount(),S&&d.componentDidMount!=null&&d.__h.push(d.componentDidMount);else{if(S&&J.getDerivedStateFromProps==null&&g!==h&&d.componentWillReceiveProps!=null&&d.componentWillReceiveProps(g,q),t.__v==o.__v||!d.__e&&d.shouldComponentUpdate!=null&&d.shouldComponentUpdate(g,d.__s,q)===!1){t.__v!=o.__v&&(d.props=g,d.state=d.__s,d.__d=!1),t.__e=o.__e,t.__k=o.__k,t.__k.some(function(W){W&&(W.__=t)}),gt.push.apply(d.__h,d._sb),d._sb=[],d.__h.length&&l.push(d),i=xe(o);break e}d.componentWillUpdate!=null&&d.componentWillUpdate(g,d.__s,q),S&&d.componentDidUpdate!=null&&d.__h.push(function(){d.componentDidUpdate(h,b,y)})}if(d.context=q,d.props=g,d.__P=e,d.__e=!1,Y=L.__r,se=0,S)d.state=d.__s,d.__d=!1,Y&&Y(t),m=d.render(d.props,d.state,d.context),gt.push.apply(d.__h,d._sb),d._sb=[];else do d.__d=!1,Y&&Y(t),m=d.render(d.props,d.state,d.context),d.state=d.__s;while(d.__d&&++se<25);d.state=d.__s,d.getChildContext!=null&&(n=me(me({},n),d.getChildContext())),S&&!$&&d.getSnapshotBeforeUpdate!=null&&(y=d.getSnapshotBeforeUpdate(h,b)),te=m!=null&&m.type===xt&&m.key==null?Xn(m.props.children):m,i=Vn(e,wt(te)?te:[te],t,o,n,a,s,l,i,c,u),d.base=t.__e,t.__u&=-161,d.__h.length&&l.push(d),w&&(d.__E=d.__=null)}catch(W){if(l.length=p,t.__v=null,c||s!=null){if(W.then){for(t.__u|=c?160:128;i&&i.nodeType==8&&i.nextSibling;)i=i.nextSibling;s!=null&&(s[s.indexOf(i)]=null),t.__e=i}else if(s!=null)for(fe=s.length;fe--;)vo(s[fe])}else t.__e=o.__e;t.__k==null&&(t.__k=o.__k||[]),W.then||zn(t),L.__e(W,t,o)}}else s==null&&t.__v==o.__v?(t.__k=o.__k,t.__e=o.__e):i=t.__e=Wr(o.__e,t,o,n,a,s,l,c,u);return(m=L.diffed)&&m(t),128&t.__u?void 0:i}function zn(e){e&&(e.__c&&(e.__c.__e=!0),e.__k&&e.__k.some(zn))}function Jn(e,t,o){for(var n=0;n<o.length;n++)xo(o[n],o[++n],o[++n]);L.__c&&L.__c(t,e),e.some(function(a){try{e=a.__h,a.__h=[],e.some(function(s){s.call(a)})}catch(s){L.__e(s,a.__v)}})}function Xn(e){return typeof e!="object"||e==null||e.__b>0?e:wt(e)?e.map(Xn):e.constructor!==void 0?null:me({},e)}function Wr(e,t,o,n,a,s,l,i,c){var u,m,p,d,$,h,b,y=o.props||bt,w=t.props,g=t.type;if(g=="svg"?a="http://www.w3.org/2000/svg":g=="math"?a="http://www.w3.org/1998/Math/MathML":a||(a="http://www.w3.org/1999/xhtml"),s!=null){for(u=0;u<s.length;u++)if(($=s[u])&&"setAttribute"in $==!!g&&(g?$.localName==g:$.nodeType==3)){e=$,s[u]=null;break}}if(e==null){if(g==null)return document.createTextNode(w);e=document.createElementNS(a,g,w.is&&w),i&&(L.__m&&L.__m(t,s),i=!1),s=null}if(g==null)y===w||i&&e.data==w||(e.data=w);else{if(s=g=="textarea"&&w.defaultValue!=null?null:s&&yt.call(e.childNodes),!i&&s!=null)for(y={},u=0;u<e.attributes.length;u++)y[($=e.attributes[u]).name]=$.value;for(u in y)$=y[u],u=="dangerouslySetInnerHTML"?p=$:u=="children"||u in w||u=="value"&&"defaultValue"in w||u=="checked"&&"defaultChecked"in w||$t(e,u,null,$,a);for(u in w)$=w[u],u=="children"?d=$:u=="dangerouslySetInnerHTML"?m=$:u=="value"?h=$:u=="checked"?b=$:i&&typeof $!="function"||y[u]===$||$t(e,u,$,y[u],a);if(m)i||p&&(m.__html==p.__html||m.__html==e.innerHTML)||(e.innerHTML=m.__html),t.__k=[];else if(p&&(e.innerHTML=""),Vn(t.type=="template"?e.content:e,wt(d)?d:[d],t,o,n,g=="foreignObject"?"http://www.w3.org/1999/xhtml":a,s,l,s?s[0]:o.__k&&xe(o,0),i,c),s!=null)for(u=s.length;u--;)vo(s[u]);i&&g!="textarea"||(u="value",g=="progress"&&h==null?e.removeAttribute("value"):h!=null&&(h!==e[u]||g=="progress"&&!h||g=="option"&&h!=y[u])&&$t(e,u,h,y[u],a),u="checked",b!=null&&b!=e[u]&&$t(e,u,b,y[u],a))}return e}function xo(e,t,o){try{if(typeof e=="function"){var n=typeof e.__u=="function";n&&e.__u(),n&&t==null||(e.__u=e(t))}else e.current=t}catch(a){L.__e(a,o)}}function Zn(e,t,o){var n,a;if(L.unmount&&L.unmount(e),(n=e.ref)&&(n.current&&n.current!=e.__e||xo(n,null,t)),(n=e.__c)!=null){if(n.componentWillUnmount)try{n.componentWillUnmount()}catch(s){L.__e(s,t)}n.base=n.__P=n.__n=null}if(n=e.__k)for(a=0;a<n.length;a++)n[a]&&Zn(n[a],t,o||typeof e.type!="function");o||vo(e.__e),e.__c=e.__=e.__e=void 0}function jr(e,t,o){return this.constructor(e,o)}function Qn(e,t,o){var n,a,s,l;t==document&&(t=document.documentElement),L.__&&L.__(e,t),a=(n=typeof o=="function")?null:o&&o.__k||t.__k,s=[],l=[],wo(t,e=(!n&&o||t).__k=yo(xt,null,[e]),a||bt,bt,t.namespaceURI,!n&&o?[o]:a?null:t.firstChild?yt.call(t.childNodes):null,s,!n&&o?o:a?a.__e:t.firstChild,n,l),Jn(s,e,l),e.props.children=null}yt=gt.slice,L={__e:function(e,t,o,n){for(var a,s,l;t=t.__;)if((a=t.__c)&&!a.__)try{if((s=a.constructor)&&s.getDerivedStateFromError!=null&&(a.setState(s.getDerivedStateFromError(e)),l=a.__d),a.componentDidCatch!=null&&(a.componentDidCatch(e,n||{}),l=a.__d),l)return a.__E=a}catch(i){e=i}throw e}},jn=0,Lr=function(e){return e!=null&&e.constructor===void 0},_t.prototype.setState=function(e,t){var o;o=this.__s!=null&&this.__s!=this.state?this.__s:this.__s=me({},this.state),typeof e=="function"&&(e=e(me({},o),this.props)),e&&me(o,e),e!=null&&this.__v&&(t&&this._sb.push(t),Dn(this))},_t.prototype.forceUpdate=function(e){this.__v&&(this.__e=!0,e&&this.__h.push(e),Dn(this))},_t.prototype.render=xt,he=[],Hn=typeof Promise=="function"?Promise.prototype.then.bind(Promise.resolve()):setTimeout,qn=function(e,t){return e.__v.__b-t.__v.__b},vt.__r=0,ho=Math.random().toString(8),ft="__d"+ho,He="__a"+ho,Gn=/(PointerCapture)$|Capture$/i,go=0,_o=Wn(!1),bo=Wn(!0),Ir=0;var _e,F,ko,es,St=0,is=[],H=L,ts=H.__b,os=H.__r,ns=H.diffed,ss=H.__c,as=H.unmount,rs=H.__;function Ce(e,t){H.__h&&H.__h(F,e,St||t),St=0;var o=F.__H||(F.__H={__:[],__h:[]});return e>=o.__.length&&o.__.push({}),o.__[e]}function _(e){return St=1,Hr(us,e)}function Hr(e,t,o){var n=Ce(_e++,2);if(n.t=e,!n.__c&&(n.__=[o?o(t):us(void 0,t),function(i){var c=n.__N?n.__N[0]:n.__[0],u=n.t(c,i);c!==u&&(n.__N=[u,n.__[1]],n.__c.setState({}))}],n.__c=F,!F.__f)){var a=function(i,c,u){if(!n.__c.__H)return!0;var m=!1,p=n.__c.props!==i;if(n.__c.__H.__.some(function($){if($.__N){m=!0;var h=$.__[0];$.__=$.__N,$.__N=void 0,h!==$.__[0]&&(p=!0)}}),s){var d=s.call(this,i,c,u);return m?d||p:d}return!m||p};F.__f=!0;var s=F.shouldComponentUpdate,l=F.componentWillUpdate;F.componentWillUpdate=function(i,c,u){if(this.__e){var m=s;s=void 0,a(i,c,u),s=m}l&&l.call(this,i,c,u)},F.shouldComponentUpdate=a}return n.__N||n.__}function T(e,t){var o=Ce(_e++,3);!H.__s&&Co(o.__H,t)&&(o.__=e,o.u=t,F.__H.__h.push(o))}function Te(e,t){var o=Ce(_e++,4);!H.__s&&Co(o.__H,t)&&(o.__=e,o.u=t,F.__h.push(o))}function C(e){return St=5,ce(function(){return{current:e}},[])}function ce(e,t){var o=Ce(_e++,7);return Co(o.__H,t)&&(o.__=e(),o.__H=t,o.__h=e),o.__}function cs(e){var t=Ce(_e++,10),o=_();return t.__=e,F.componentDidCatch||(F.componentDidCatch=function(n,a){t.__&&t.__(n,a),o[1](n)}),[o[0],function(){o[1](void 0)}]}function Ee(){var e=Ce(_e++,11);if(!e.__){for(var t=F.__v;t!==null&&!t.__m&&t.__!==null;)t=t.__;var o=t.__m||(t.__m=[0,0]);e.__="P"+o[0]+"-"+o[1]++}return e.__}function qr(){for(var e;e=is.shift();){var t=e.__H;if(e.__P&&t)try{t.__h.some(kt),t.__h.some(So),t.__h=[]}catch(o){t.__h=[],H.__e(o,e.__v)}}}H.__b=function(e){F=null,ts&&ts(e)},H.__=function(e,t){e&&t.__k&&t.__k.__m&&(e.__m=t.__k.__m),rs&&rs(e,t)},H.__r=function(e){os&&os(e),_e=0;var t=(F=e.__c).__H;t&&(ko===F?(t.__h=[],F.__h=[],t.__.some(function(o){o.__N&&(o.__=o.__N),o.u=o.__N=void 0})):(t.__h.some(kt),t.__h.some(So),t.__h=[],_e=0)),ko=F},H.diffed=function(e){ns&&ns(e);var t=e.__c;t&&t.__H&&(t.__H.__h.length&&(is.push(t)!==1&&es===H.requestAnimationFrame||((es=H.requestAnimationFrame)||Gr)(qr)),t.__H.__.some(function(o){o.u&&(o.__H=o.u,o.u=void 0)})),ko=F=null},H.__c=function(e,t){t.some(function(o){try{o.__h.some(kt),o.__h=o.__h.filter(function(n){return!n.__||So(n)})}catch(n){t.some(function(a){a.__h&&(a.__h=[])}),t=[],H.__e(n,o.__v)}}),ss&&ss(e,t)},H.unmount=function(e){as&&as(e);var t,o=e.__c;o&&o.__H&&(o.__H.__.some(function(n){try{kt(n)}catch(a){t=a}}),o.__H=void 0,t&&H.__e(t,o.__v))};var ls=typeof requestAnimationFrame=="function";function Gr(e){var t,o=function(){clearTimeout(n),ls&&cancelAnimationFrame(t),setTimeout(e)},n=setTimeout(o,35);ls&&(t=requestAnimationFrame(o))}function kt(e){var t=F,o=e.__c;typeof o=="function"&&(e.__c=void 0,o()),F=t}function So(e){var t=F;e.__c=e.__(),F=t}function Co(e,t){return!e||e.length!==t.length||t.some(function(o,n){return o!==e[n]})}function us(e,t){return typeof t=="function"?t(e):t}var r=Bn.bind(yo);var ms="Pair a phone";var ds={1:[[0,0]],2:[[1,-1],[-1,1]],3:[[1,-1],[-1,1],[0,0]],4:[[-1,-1],[1,1],[1,-1],[-1,1]],5:[[-1,-1],[1,1],[1,-1],[-1,1],[0,0]],6:[[-1,-1],[1,1],[1,-1],[-1,1],[-1,0],[1,0]]},ps=[[[255,140,130],[255,200,120],[34,24,50]],[[255,226,130],[255,245,200],[16,36,50]],[[90,200,255],[200,240,255],[10,34,50]],[[255,120,90],[205,60,235],[32,16,50]],[[50,90,255],[120,150,255],[10,16,50]],[[105,70,245],[215,140,240],[22,12,50]]],$s=[[[255,225,150],[255,225,150],[44,40,34]],[[255,225,150],[255,225,150],[46,38,28]],[[255,205,90],[255,185,60],[48,34,20]],[[255,175,50],[255,135,25],[50,28,14]],[[255,135,30],[255,80,20],[50,20,12]],[[255,90,25],[255,25,35],[50,10,12]]],fs={delve:[[255,178,50],[255,92,10],[50,28,4]],minutes:[[40,235,215],[120,245,255],[6,46,44]],hours:[[90,235,70],[205,245,70],[22,48,8]],days:[[240,90,225],[255,150,190],[50,12,40]]},To=[178,196,200],hs=[[58,64,66],[27,30,32]];var ue=6,Eo={1:16.7,2:30.6,3:42.1,4:51.8,5:59.8,6:66.5},qe={clock:"Tension Clock",pool:"Tension Pool",time:"Time Pool",overflow:"Overflow"},Ge={pool:[],time:["minutes","hours","days"],clock:["daily","delve"],overflow:[]},_s={minutes:[{name:"An hour",minutes:60,cost:"one roll"},{name:"A night",minutes:480,cost:"one roll"},{name:"A day",minutes:1440,cost:"one roll"},{name:"A week",minutes:8640,cost:"one roll"}],hours:[{name:"A night",minutes:480,cost:"2 dice"},{name:"A day",minutes:1440,cost:"one roll"},{name:"A week",minutes:8640,cost:"one roll"}],days:[{name:"A day",minutes:1440,cost:"1 die"},{name:"A week",minutes:8640,cost:"one roll"}],delve:[{name:"An hour",minutes:60,cost:"one roll"},{name:"A night",minutes:480,cost:"one roll"},{name:"A day",minutes:1440,cost:"one roll"},{name:"A week",minutes:8640,cost:"one roll"}],daily:[{name:"A night",minutes:480,cost:"2 dice"},{name:"A day",minutes:1440,cost:"one roll"},{name:"A week",minutes:8640,cost:"one roll"}]},Ct={minutes:10,hours:240,days:1440,delve:10,daily:240},bs=["daily","hours","days"],Ke={Dungeon:{table:"dungeon",scale:null},Wilderness:{table:"wilderness",scale:null},Town:{table:"town",scale:null}},Tt=6,oe={minutes:1,hours:60,days:1440,weeks:8640},gs=["dice","minutes"],Et=["conflict","scene","subplot","adventure"],At=["1d8+1d12","2d10"],Ao=26,Ae={common:[9,10,11,12,13],uncommon:[7,8,14,15],rare:[5,6,16,17],very_rare:[2,3,4,18,19,20]},vs={rarity:{common:"Common",uncommon:"Uncommon",rare:"Rare",very_rare:"Very Rare"},severity:{common:"Mild",uncommon:"Moderate",rare:"Major",very_rare:"Extreme"}},ys={resolve:["success","dropped","sank","overflowed","sank_and_overflowed","exhausted"],stamina:["success","critical","spilled","sank","overflowed","sank_and_overflowed","exhausted"],resist:["success","dropped","sank","overflowed","sank_and_overflowed"],reclaim:["success","dropped","spilled","sank","overflowed","sank_and_overflowed"]},Ve={success:"Success",critical:"Critical",spilled:"Spilled",dropped:"Dropped",exhausted:"Empty glass",sank:"The Boat sank",overflowed:"Overflowed",sank_and_overflowed:"Sank and overflowed"},ws={sank:"The characters are lost, and the world is saved.",overflowed:"The characters survive, and the world pays.",both:"The characters are lost, and the world pays.",null:"The Boat still floats, and the water holds."},xs=["tapered","straight","round"];var ks={vessel:"",boat:"",boat_mass:"",vessel_shape:"tapered",boat_shape:"tapered",fill:"",stone:"",pour:"",players:4,stones:null,glass:"",resolve:50,salt:!1,aground_sinks:!0,length:"",units:null},Ss=32e6,Cs=64e6,Ts={header:"The first row is a header",join:"Join wrapped lines",split:"One table for each column"},Oo=5242880,M=80,Ot={Bowls:{boat_holds_g:{max:1e5},vessel_holds_g:{max:1e5},stone_g:{max:1e5},pour_g:{max:1e5}},Entrant:{name:{maxlength:80},stones:{min:0,max:99},bet:{min:1,max:99}},RandomTable:{name:{maxlength:80},formula:{maxlength:100},rows:{max:1e4}},Row:{text:{maxlength:4e3},low:{min:-1e6,max:1e6},high:{min:-1e6,max:1e6},headline:{maxlength:40}},add:{count:{min:1,max:60}},add_and_roll:{count:{min:1,max:60}},add_artefact:{name:{maxlength:80},most:{min:1,max:99},charges:{min:0,max:99}},add_bar:{name:{maxlength:80},size:{min:1,max:100}},add_character:{name:{maxlength:80},points:{min:0,max:99}},add_effect:{name:{maxlength:80},amount:{min:1,max:999}},add_group_pool:{members:{max:50},name:{maxlength:80}},answer_roll:{faces:{max:6}},ask_break:{text:{maxlength:700}},ask_consent:{amount:{min:0,max:99}},award_experience:{amount:{min:1,max:1e6}},calibrate:{grams:{min:50,max:1e4}},configure:{watch_names:{max:6},watch_word:{maxlength:80}},configure_party_tension:{tension:{min:0,max:9999},reasons:{max:20},activities:{max:20}},configure_ready_pools:{least_per_move:{min:1,max:99},most_per_move:{min:1,max:99},capacity:{min:0,max:99},spend_cap:{min:1,max:99},per_adventure:{min:1,max:99}},consent:{amount:{min:0,max:99}},delete_campaign:{name:{maxlength:80}},edit_bar:{name:{maxlength:80},size:{min:1,max:100},marked:{min:0,max:100}},edit_character:{name:{maxlength:80},points:{min:0,max:99}},edit_complication:{text:{maxlength:4e3},headline:{maxlength:40}},edit_effect:{name:{maxlength:80},amount:{min:1,max:999}},gain_tension:{amount:{min:1,max:99},reason:{maxlength:200}},mark_bar:{boxes:{min:1,max:100}},mark_seen:{effects:{max:100}},new_campaign:{name:{maxlength:80}},offer_break:{text:{maxlength:700},price:{min:0,max:99},bonus_dice:{min:0,max:10},answers:{maxlength:64}},open_campaign:{name:{maxlength:80}},overflow_test:{grams:{min:0,max:1e5}},pass_days:{count:{min:1,max:30}},pass_time:{minutes:{min:1,max:525600}},pick_activity:{activity:{maxlength:80}},push_plot:{dice:{min:0,max:10}},ready_experience:{aspect:{maxlength:80},amount:{min:1,max:1e6}},ready_points:{amount:{min:1,max:99},purpose:{maxlength:80}},reclaim_stone:{grams:{min:0,max:1e5}},remove_place:{name:{maxlength:80}},remove_watch_set:{name:{maxlength:80}},rename_campaign:{name:{maxlength:80}},resist:{grams:{min:0,max:1e5}},roll_fortune:{dice:{min:0,max:10}},save_place:{name:{maxlength:80}},save_preset:{name:{maxlength:80},amount:{min:1,max:999}},save_watch_set:{name:{maxlength:80}},set_calendar:{day_names:{max:6},month_names:{max:10},season_names:{max:4},year:{min:1,max:99999},month:{min:1,max:10},day:{min:1,max:36}},set_device:{brightness:{min:5,max:100},volume:{min:0,max:100}},set_dice:{count:{min:0,max:5}},set_note:{text:{maxlength:1e3}},set_place:{name:{maxlength:80}},spend_experience:{aspect:{maxlength:80},amount:{min:1,max:1e6}},spend_points:{own:{min:0,max:99},shared:{min:0,max:99},purpose:{maxlength:80},special:{min:0,max:99}},start_overflow:{players:{max:12}},take_interlude:{advance:{max:50},activities:{max:20}},use_watch_set:{name:{maxlength:80}},weigh_move:{grams:{min:0,max:1e5}}};var D=(e,t,o=`${t}s`)=>`${e.toLocaleString("en")} ${e===1?t:o}`,de=(e,t,o=`${t}s`)=>e?D(e,t,o):`No ${o}`,K=e=>de(e,"die","dice"),Mo=e=>D(e,"bonus die","bonus dice");var Kr={resolve:"tests Resolve",stamina:"tests Stamina",resist:"resists",reclaim:"fishes for a stone"},Ye=e=>`${Math.round(e*100)}%`,ze=e=>e==="success"||e==="critical";var Mt=(e,t)=>e.players.find(({player:o})=>o===t),Je=(e,{player:t,move:o})=>`${Mt(e,t).name} ${Kr[o]}`;function Xe({sank:e,overflowed:t}){return e?t?"The Boat has sunk, and the Vessel has overflowed.":"The Boat has sunk.":t?"The Vessel has overflowed.":""}function Es(e){let{consequences:t,resistible:o,reclaimer:n,last:a}=e;return n?`An extra benefit, and ${Mt(e,n).name} may try for a stone.`:!t||a.move==="reclaim"?"":`${de(t,"consequence")}.${o?" Another player may resist one with a stone.":""}`}function Nt({bet:e,bet_result:t,afloat:o,sunk:n}){return`Bet ${e}${t?`, ${t}`:""} \xB7 ${n?`sank after ${o}`:`${o} afloat`}`}function Rt(e){return e?`Overflow. ${`The water is ${Ye(e.water)} of the way to the rim, and the Boat ${Ye(e.boat)} of the way to sinking.`} ${Xe(e)}`.trim():"Overflow. No game yet."}var Pt=e=>e[0].toUpperCase()+e.slice(1),As=e=>e.filter(Boolean).map(t=>/[.!?…]$/.test(t)?t:`${t}.`).join(" "),Vr=e=>e.torch&&e.torch_burnt===Tt,Lt=e=>e.mode==="overflow"?Rt(e.overflow):As([e.label,e.detail,K(e.dice),Vr(e)&&"The torch is out",e.paused&&"Paused"]),Yr=(e,t)=>["watch","scale","mode"].includes(e.kind)&&!e.detail&&(e.name??e.text)===t.label,Os=e=>As(e.news.items.filter(t=>!Yr(t,e)).map(t=>t.text));function ae(e){try{return JSON.parse(localStorage.getItem(`tensionclock.${e}`))}catch{return null}}function re(e,t){try{return localStorage.setItem(`tensionclock.${e}`,JSON.stringify(t)),!0}catch{return!1}}var It=new Map,ke=null;function Ms({campaign_id:e,campaign:t,campaigns:o}){ke=Object.assign(It.get(e)??{waiting:new Map},{id:e,name:t}),It.set(e,ke);for(let[n,a]of It)o.includes(a.name)||(It.delete(n),re(`drafts.${n}`,null))}function le(e,t){let[o,n]=ce(()=>[ke,ke?.waiting.get(e)??{value:t}],[]),[,a]=_();Te(()=>(o?.waiting.delete(e),()=>e&&o!==ke&&o?.waiting.set(e,n)),[]);function s(l){n.value=l instanceof Function?l(n.value):l,a({})}return[n.value,s]}function O(e,t){let[o,n]=le(t,{}),a={...e,...o},s=(l,i)=>n(c=>({...c,[l]:i}));return{values:a,edits:o,edited:Object.keys(o).length>0,set:s,bind:l=>({value:a[l],onInput:({target:i})=>s(l,i.value)}),forget:()=>n(l=>Object.fromEntries(Object.entries(l).filter(([i,c])=>o[i]!==c)))}}function No(e){let t=ce(()=>`drafts.${ke.id}`,[]),[o,n]=le(e,ae(t)?.[e]??null);return[o,s=>n(l=>{let i=s instanceof Function?s(l):s;return re(t,{...ae(t),[e]:i}),i})]}var Ns=e=>ae(`drafts.${ke.id}`)?.[e]??null;function pe(e,t,o){let[n,a]=le(o,[]),s=(l,i)=>l.some(c=>t(c)===t(i));return[...e,...n.filter(l=>!s(e,l))].map(l=>({key:t(l),item:l,gone:!s(e,l),editing:s(n,l),edit:()=>a(i=>[...i,l]),close:()=>a(i=>i.filter(c=>t(c)!==t(l)))}))}var Bt=class extends Error{constructor(t,o,n){super(n),this.status=t,this.code=o}},Rs=e=>e instanceof Blob||typeof e=="string";function zr(e,t){return e===void 0?{}:Rs(e)?{body:e}:{headers:{"Content-Type":"application/json",...t},body:JSON.stringify(e)}}async function Oe(e,t,o,n=Rs(o)?12e4:8e3,a={}){let s,l;try{let m=AbortSignal.timeout(n);s=await fetch(t,{method:e,cache:"no-store",signal:m,...zr(o,a)});let p=await s.text();l=s.headers.get("Content-Type")?.includes("json")?JSON.parse(p):null}catch{throw new Bt(0,"offline","The box did not answer. Check that it is running.")}if(s.ok)return l;let{code:i="failed",message:c=`The box answered ${s.status}.`,plain:u}=l?.error??{};throw new Bt(s.status,i,u??c)}var X=e=>Oe("GET",e),Ze=e=>Oe("GET",e,void 0,12e4),Ft=(e,t)=>Oe("PUT",e,t),Z=(e,t)=>Oe("POST",e,t),be=e=>Oe("DELETE",e);function Ps(e,t={},o=8e3,n={}){return Oe("POST","/api/commands",{request_id:ie(),...t,type:e},o,n)}function ie(){let e=crypto.getRandomValues(new Uint8Array(16));return Array.from(e,t=>t.toString(16).padStart(2,"0")).join("")}var Ls="That is blank. Type something that can be seen.",Jr=/[^\p{Cc}\p{Cf}\p{Z}\p{Mn}\p{Me}\p{Default_Ignorable_Code_Point}\u2800\u{1D159}]/u;function Xr(e){let[t,o]=_([]),n=[...new Set(e.normalize().replace(/[ -~]/g,""))].slice(0,M).join("");return T(()=>{if(!n)return;let a=!0;return X(`/api/screen/undrawable?${new URLSearchParams({text:n})}`).then(({characters:s})=>a&&o(s),()=>{}),()=>a=!1},[n]),t.filter(a=>n.includes(a))}function x({label:e,hint:t,class:o="",children:n}){let a=C(),[s,l]=_(""),[i,c]=_(!1);Te(()=>{let m=a.current.control;if(m?.type!=="text")return;let p=m.required?m.value:m.value.trim(),d=p!==""&&!Jr.test(p);m.setCustomValidity(d?Ls:""),c(d),l(d?"":p)});let u=Xr(s);return r`<label ref=${a} class="field ${o}">
    <span>${e}</span>${n}${t&&r`<small>${t}</small>`}
    ${i&&r`<small class="error" role="alert">${Ls}</small>`}
    ${u.length>0&&r`<small role="status">The box's screen cannot draw ${u.join(" ")}, and shows an empty box instead.</small>`}
  </label>`}var Zr=4e3,Qr=50,Is=()=>{},R=e=>Is({message:e});function Bs(){let[e,t]=_(null);return Is=t,T(()=>{if(!e)return;let o=setTimeout(()=>t(null),Zr+Qr*e.message.length);return()=>clearTimeout(o)},[e]),r`<div class="toasts" role="status">${e&&r`<p class="toast">${e.message}</p>`}</div>`}function v({title:e,aside:t,class:o="",children:n}){let a=Ee();return r`<section class="card stack ${o}" aria-labelledby=${a}>
    <div class="card-head"><h2 id=${a}>${e}</h2>${t}</div>
    ${n}
  </section>`}function E({onSubmit:e,class:t="stack",children:o,...n}){let a=C(!1);async function s(l){if(l.preventDefault(),!a.current){a.current=!0;try{await e()}finally{a.current=!1}}}return r`<form class=${t} onSubmit=${s} ...${n}>${o}</form>`}var f=({class:e="",children:t,...o})=>r`<button type="button" class="button ${e}" ...${o}>${t}</button>`,$e=({caption:e,class:t="",children:o,...n})=>r`<${f} class="captioned ${t}" ...${n}><span>${o}</span> ${e&&r`<small>${e}</small>`}<//>`;function Qe({question:e,yes:t,onYes:o,onClose:n}){let a=C(),s=Ee();T(()=>a.current.showModal(),[]);let l=()=>a.current.close();return r`<dialog ref=${a} class="card ask" aria-labelledby=${s} onClose=${n}>
    <p id=${s}>${e}</p>
    <div class="row even">
      <${f} onClick=${l}>Cancel<//>
      <${f} class="primary" onClick=${()=>(l(),o())}>${t}<//>
    </div>
  </dialog>`}function P({label:e,children:t,question:o="Are you sure?",yes:n,onConfirm:a,...s}){let[l,i]=_(!1);return r`<${f} ...${s} onClick=${()=>i(!0)}>${e??t}<//>
    ${l&&r`<${Qe} question=${o} yes=${n??e??t} onYes=${a}
      onClose=${()=>i(!1)} />`}`}function z({label:e,options:t,value:o,onChoose:n}){let a=Ee();return r`<div class="field" role="group" aria-labelledby=${a}>
    <span id=${a}>${e}</span>
    <div class="choice">
      ${t.map(([s,l])=>r`<${f} aria-pressed=${s===o} onClick=${()=>n(s)}>${l}<//>`)}
    </div>
  </div>`}var I=({label:e,hint:t,on:o,onChange:n})=>r`<button type="button" class="switch" role="switch" aria-checked=${o} onClick=${()=>n(!o)}>
    <span>${e}${t&&r`<small>${t}</small>`}</span>
  </button>`,et=({path:e})=>r`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${e} /></svg>`;function Me(){let e=C();return T(()=>e.current?.focus(),[]),e}var el=JSON.parse(document.getElementById("preloaded").textContent),tt=e=>el[e]??null,Fs=e=>[...e.querySelectorAll("[src^='/static/'], link[href^='/static/']")].map(t=>t.getAttribute("src")??t.getAttribute("href")).join(),tl=Fs(document),Ds=e=>e.querySelector("meta[name=run]")?.content??null,Us=()=>{};function Ws(){let[e,t]=_(()=>Ds(document));return Us=t,e}async function js(){let e=await fetch(location.pathname).then(o=>o.ok&&o.text()).catch(()=>null);if(!e)return;let t=new DOMParser().parseFromString(e,"text/html");Fs(t)===tl?Us(Ds(t)):location.reload()}var Hs=250,ol=3e3,qs=1500,nl=8e3,sl=2e4;function Dt(e,{onMessage:t,onStatus:o=()=>{},probe:n}){let a=null,s=[],l=Hs,i=0,c=(b,y)=>s.push(setTimeout(y,b));function u(){s.forEach(clearTimeout),s=[]}function m(){i+=1,u(),a&&(a.onopen=a.onmessage=a.onclose=null,a.close(),a=null)}function p(){m(),a=new WebSocket(location.origin.replace(/^http/,"ws")+e),c(qs,()=>i>1&&o("offline")),c(nl,d),a.onopen=()=>{u(),s.push(setInterval(()=>a.send(new Uint8Array(1)),sl)),l=Hs,o("live"),i>1&&js()},a.onmessage=b=>t(JSON.parse(b.data)),a.onclose=d}async function d(){m();let b=i;c(qs,()=>o("offline"));let y=n&&await X(n).then(()=>!1,w=>w.status===401);b===i&&(u(),o(y?"unpaired":"offline"),!y&&(c(l,p),l=Math.min(l*2,ol)))}let $=new AbortController,h=(b,y)=>addEventListener(b,y,{signal:$.signal});return h("visibilitychange",()=>document.hidden||p()),h("pageshow",b=>b.persisted&&p()),h("online",p),h("offline",p),h("focus",()=>a||p()),p(),{send(b){return a?.readyState!==WebSocket.OPEN?!1:(a.send(JSON.stringify(b)),!0)},reopen:p,close(){$.abort(),m()}}}var Ut="/api/gm/live",Gs="/api/gm/state",al=1e4,rl=3e3,ll=400,il=2e3,cl="The box is out of reach, so that was not sent.",ul="The box was too slow to answer, so that was not sent.",ml="The box did not answer. See whether that happened before you try again.",dl=e=>new Promise(t=>setTimeout(t,e));async function pl(e,t,o,n){let a={request_id:ie(),...t},s=!1;for(;Date.now()<o;){try{return await Ps(e,a,rl,{"Campaign-Id":n})}catch(l){if(l.status!==0)throw l}s=!0,await dl(ll)}throw Object.assign(new Error(s?ml:ul),{status:0})}function $l(e,t){let o,n=tt(Ut),a=0,s=Promise.resolve(),l=Dt(Ut,{probe:Gs,onStatus(m){(o!=="unpaired"||m==="live")&&t(o=m)},onMessage(m){a+=1,e(n=m)}});tt(Ut)||X(Gs).catch(m=>m.status===401&&!o&&t(o="unpaired"));function i(m,p){a!==p||JSON.stringify(m)===JSON.stringify(n)||(e(n=m),setTimeout(()=>a===p&&l.reopen(),il))}async function c(m,p,d,$){let h=a;try{let b=await pl(m,p,d,$);return i(b.state,h),b}catch(b){return R(b.message),(b.status===0||b.status===401||b.code==="other_campaign")&&l.reopen(),null}}async function u(m,p={}){if(o==="offline")return R(cl),null;let d=Date.now()+al,$=n.campaign_id;return s=s.then(()=>c(m,p,d,$)),s}return{send:u,reopen:l.reopen,close:l.close}}function Ks(){let[e,t]=_(tt(Ut)),[o,n]=_("connecting"),a=ce(()=>$l(t,n),[]);return T(()=>a.close,[]),{view:e,status:o,...a}}var fl=700,hl=[[/iPhone/,"iPhone"],[/iPad/,"iPad"],[/Android.*Mobile/,"Android phone"],[/Android/,"Android tablet"],[/Macintosh/,"Mac"],[/Windows/,"Windows PC"]],Vs=()=>hl.find(([e])=>e.test(navigator.userAgent))?.[1]??"Browser",ot=({name:e})=>r`<b class="pairing-key ${e}">${e.toUpperCase()}</b>`;function _l({code:e}){let t=C();return T(()=>t.current.focus(),[e]),r`<h2 ref=${t} tabindex="-1">Your code <span class="pairing-code">${e}</span></h2>
    <ol>
      <li>On the box, hold <${ot} name="scale" /> for a second, and let go.</li>
      <li>Tap <${ot} name="add" /> to choose “${ms}”.</li>
      <li>If the box shows ${e}, tap <${ot} name="add" />.</li>
      <li>Tap <${ot} name="scale" /> for “Yes, pair ${e}”, and then <${ot} name="add" />.</li>
    </ol>
    <p class="muted">Another code at step 3 is another phone's: tap SCALE until you see yours.</p>`}function Ro({onPaired:e}){let[t,o]=_(Vs),[n,a]=_(null),[s,l]=_("");function i(u){if(u.state==="paired")return e();u.code?l(""):n&&l(`The code ${n} has lapsed. Ask again.`),a(u.code)}return T(()=>{let u=new AbortController,{signal:m}=u,p;async function d(){try{let $=await X("/api/pairing");!m.aborted&&(n||$.state!=="unpaired")&&i($)}catch{n&&!m.aborted&&l("The box is not answering. Trying again\u2026")}clearTimeout(p),n&&!m.aborted&&(p=setTimeout(d,fl))}for(let $ of["online","visibilitychange"])addEventListener($,d,{signal:m});return d(),()=>(u.abort(),clearTimeout(p))},[n]),r`<section class="card stack pairing">
    <h1>The GM's console</h1>
    ${n?r`<${_l} code=${n} />`:r`<p>The console shows the secret rolls, so the box must let this device in. Ask here,
            then confirm with the box's buttons. You do this only once.</p>
          <${E} onSubmit=${()=>Z("/api/pairing",{name:t.trim()||Vs()}).then(i,u=>l(u.message))}>
            <${x} label="This device's name">
              <input value=${t} maxlength=${M} onInput=${u=>o(u.target.value)} />
            <//>
            <button class="button primary">Ask to be the GM's</button>
          <//>`}
    <p class="error" role="alert">${s}</p>
    <a href="/">Playing? Open the players' view</a>
  </section>`}var bl=6*3600*1e3;function gl(){let e=ae("sitting");return Date.now()-e?.at<bl?e:null}function Ys(e){let t=Ws(),o=C(),[,n]=_();function a(s){o.current={run:t,campaign:e.campaign_id,beat:e.news.beat,resuming:s,at:Date.now()},re("sitting",o.current)}if(e){let s=o.current??=gl();s?.run!==t||s.campaign!==e.campaign_id?a(e.news.beat>0):s.beat!==e.news.beat&&a(!1)}return{on:!!o.current?.resuming,stop:()=>(a(!1),n({}))}}var vl=12e3;function yl(e,t,o){return e?.campaign_id!==t.campaign_id||t.news.beat!==e.news.beat+1||t.redo?!1:!e.redo||t.undo!==e.redo&&JSON.stringify(t.news)!==o}function zs(e,t){let[o,n]=_(null),a=C({}).current;Te(()=>{e&&(yl(a.view,e,a.undone)?n(e):e.news.beat<a.view?.news.beat&&(a.undone=JSON.stringify(a.view.news),n(null)),a.view=e)},[e]),T(()=>{if(!o?.news.skipped)return;let i=setTimeout(()=>n(null),vl);return()=>clearTimeout(i)},[o]);async function s(i,c){let u=e,m=await t(i,c);return m?.state.campaign_id===u.campaign_id&&m.state.news.beat>u.news.beat&&i!=="redo"&&n(m.state),m}return{skipped:o?.campaign_id===e?.campaign_id&&o?.news.beat===e?.news.beat&&o?.undo===e?.undo&&o?o.news.skipped:"",send:s}}var wl="M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",xl="m15 5 5 5-5 5m5-5H10a5 5 0 0 0 0 10h3",Js=({view:e,send:t,skipped:o})=>r`<div class="steps">
  <p class="skipped" role="status">${o&&r`Time passed: <b>${o}</b>. Undo takes it back.`}</p>
  <${f} class="undo ${o?"primary":""}" disabled=${!e.undo} onClick=${()=>t("undo")}>
    <${et} path=${wl} /><span>Undo <small>${e.undo}</small></span>
  <//>
  <${f} disabled=${!e.redo} title=${e.redo&&`Redo ${e.redo}`} onClick=${()=>t("redo")}>
    <${et} path=${xl} />Redo
  <//>
  ${e.mode!=="overflow"&&r`<${f} class="pause ${e.paused?"primary":""}" disabled=${!!e.awaiting}
    onClick=${()=>t(e.paused?"resume":"pause")}>${e.paused?"Resume":"Pause"}<//>`}
</div>`;var kl=[40,150,255],Xs=[...Array(ue).keys()],Zs=({mode:e,scale:t,dice:o})=>t==="daily"?ps[o]:fs[t??e]??$s[o],Sl=(e,t,o)=>e.map((n,a)=>Math.trunc(n+(t[a]-n)*o)),Po=e=>`rgb(${e.join(" ")})`,Qs=e=>e.paused?To:e.mode==="overflow"?kl:Zs(e)[0];function ea(e){let{dice:t}=e;if(e.paused)return Xs.map(s=>s<t?To:hs[s%2]);let[o,n,a]=Zs(e);return Xs.map(s=>s<t?Sl(o,n,s/Math.max(t-1,2)):a)}var oa="600 100px Cinzel, Georgia, serif",ta=document.createElement("canvas").getContext("2d"),Io=1.1,na=document.fonts.load(oa).catch(()=>{});function Lo(e){return ta.font=oa,ta.measureText(e).width/100}function Cl(e,t){let o=[];for(let n of e)o.length&&Lo((o.at(-1)+n).trim())<=t?o[o.length-1]+=n:o.push(n);return o.map(n=>n.trim())}function sa(e,t,o,n){let a=e.split(new RegExp("(?<=[ -])"));for(let s=n;;s*=.95){let l=t/s,i=m=>s<n/2.5&&Lo(m)>l?[...m]:[m],c=Cl(a.flatMap(i),l);if(c.length*s*Io<=o&&c.every(m=>Lo(m)<=l)||s<2)return{size:s,lines:c}}}var Bo="M0 0C-8 0-7-7-3.5-10-3-8-2-8-2-8-2-12 0-15 2-17 1-11 11-3 0 0Z",aa=()=>r`<svg class="flame" viewBox="-7 -17 14 17" role="img" aria-label="A light:"><path d=${Bo} /></svg>`;var Wt=90,jt=71,Tl=2.6;function Ht(e,t,o){let n=t*Math.PI/3+o*Tl/e;return`${(e*Math.sin(n)).toFixed(2)} ${(-e*Math.cos(n)).toFixed(2)}`}var El=[0,1,2,3,4,5].map(e=>`M${Ht(Wt,e,1)}A${Wt} ${Wt} 0 0 1 ${Ht(Wt,e+1,-1)}L${Ht(jt,e+1,-1)}A${jt} ${jt} 0 0 0 ${Ht(jt,e,1)}Z`);function ra({text:e,name:t,y:o,width:n,height:a,largest:s}){let[l,i]=_(!1);T(()=>{na.then(()=>i(!0))},[]);let{size:c,lines:u}=ce(()=>sa(e,n,a,s),[e,l]),m=p=>o+c*(.35+Io*(p-(u.length-1)/2));return r`
    <text class=${t} font-size=${c.toFixed(2)}>
      ${u.map((p,d)=>r`<tspan x="0" y=${m(d).toFixed(2)}>${d?" ":""}${p}</tspan>`)}
    </text>
  `}function Al({burnt:e}){let t=-43+e*2.6,o=e===Tt;return r`
    <g class="clock-torch ${o?"out":""}">
      <path class="clock-brass" d="M-2.8 ${t}h5.6L1.4 -23h-2.8ZM-4.2 ${t}h8.4v2.6h-8.4Z" />
      ${o?r`<path class="clock-line" d="M0 ${t-3}c-5-4 4-6 0-10s1-6 2-8" />`:r`<g class="clock-flame" transform="translate(0 ${t-.6}) scale(${1.1-e*.1})">
            <path fill="#ff8324" d=${Bo} />
            <path fill="#ffe296" d="M0 0C-4-1-3-4 .5-8 1-5 5-1 0 0Z" />
          </g>`}
    </g>
  `}function Ol({view:e}){if(e.paused)return r`<path class="clock-pause" d="M-8-49h5.5v20h-5.5ZM2.5-49h5.5v20h-5.5Z" />`;if(e.torch)return r`<${Al} burnt=${e.torch_burnt} />`;if(e.scale!=="daily")return r`<path class="clock-line" d="M-8-50h16M-8-29h16M-6-50c0 11 12 10 12 21M6-50c0 11-12 10-12 21M-2-32h4" />`;if(e.dice>3)return r`<path class="clock-brass" d="M1-50a10.5 10.5 0 1 0 9 15A9 9 0 0 1 1-50Z" />`;let t=[-90,-45,0,45,90,...e.dice%3?[135,180,225]:[]];return r`
    <g transform="translate(0 ${e.dice%3?-40:-34})">
      <path class="clock-brass" d="M-6 0a6 6 0 0 1 12 0${e.dice%3?"a6 6 0 0 1-12 0":"v1h-12"}Z" />
      ${t.map(o=>r`<path class="clock-line" d="M0-9v-3" transform="rotate(${o})" />`)}
    </g>
  `}function la({view:e}){return r`
    <svg class="clock-dial" viewBox="-100 -100 200 200" role="img" aria-label=${Lt(e)}
      style=${{"--tint":Po(Qs(e))}}>
      <circle class="clock-plate" r="97" />
      <circle class="clock-face" r="65" />
      ${ea(e).map((t,o)=>r`
        <path class="clock-segment ${o<e.dice?"lit":""}" d=${El[o]} style=${{color:Po(t)}} />
      `)}
      <${Ol} view=${e} />
      <${ra} name="clock-label" text=${e.label} y=${0} width=${114} height=${42} largest=${26} />
      <${ra} name="clock-detail" text=${e.detail} y=${30} width=${98} height=${16} largest=${10} />
      <text class="clock-count" y="51">${e.paused?"Paused":K(e.dice)}</text>
    </svg>
  `}var qt=({face:e})=>r`
  <svg class="pips ${e===1?"one":e?"":"blank"}" viewBox="0 0 36 36" aria-hidden="true">
    <rect x="0.75" y="0.75" width="34.5" height="34.5" rx="7" />
    ${ds[e]?.map(([t,o])=>r`
      <circle cx=${18+9*t} cy=${18+9*o} r=${e===1?5:3.2} />
    `)}
  </svg>
`;function Ne({roll:e}){if(!e)return null;let t=e.faces?`Rolled ${e.faces.join(", ")}`:`${K(e.count)}, faces not shown`;return r`
    <span class="roll-faces" role="img" aria-label=${t}>
      ${(e.faces??Array(e.count).fill(null)).map(o=>r`<${qt} face=${o} />`)}
    </span>
  `}function Ml({count:e,answer:t}){let[o,n]=_([]),a=o.length===e,s=Array.from({length:e},(l,i)=>o[i]??null);return r`<div class="keypad">
      ${[1,2,3,4,5,6].map(l=>r`<button type="button" data-repeats aria-label="Face ${l}" disabled=${a}
          onClick=${()=>n(i=>[...i,l].slice(0,e))}><${qt} face=${l} /></button>`)}
    </div>
    <div class="row">
      <span class="grow roll-faces" role="status">
        ${s.map(l=>r`<${qt} face=${l} />`)}<span class="spoken">${o.join(", ")}</span>
      </span>
      <${f} disabled=${!o.length} onClick=${()=>n(o.slice(0,-1))}>Back<//>
      <${f} class="primary" disabled=${!a} onClick=${()=>t({faces:o})}>Done<//>
    </div>`}function ia({awaiting:e,send:t}){let[o,n]=_(!1);async function a(s){o||(n(!0),await t("answer_roll",s),n(!1))}return r`<${v} class="throw" title="Throw ${K(e.count)}${e.secret?" in secret":""}"
    aside=${r`<${f} onClick=${()=>t("cancel_roll")}>Call off<//>`}>
    ${e.wants==="faces"?r`<${Ml} count=${e.count} answer=${a} />`:r`<div class="pairs" role="group" aria-label="Any 1?">
          <button type="button" class="action action-clear" onClick=${()=>a({any_one:!1})}>
            <b>No 1</b> <span>Nothing happens</span>
          </button>
          <button type="button" class="action action-roll" onClick=${()=>a({any_one:!0})}>
            <b>Any 1</b> <span>A Complication</span>
          </button>
        </div>`}
  <//>`}function Nl({view:e,send:t}){let o=e.mode==="clock"?"Risky":"Reckless",n=[["add","Add",e.dice===ue-1?"The sixth die rolls":"Time-Consuming"],["roll","Roll",o],["add_and_roll","Add and roll","Both at once"],["clear","Clear",e.dice?`Roll ${K(e.dice)}, then empty`:"No dice yet"]];return r`<div class="pairs">
    ${n.map(([a,s,l])=>r`<button type="button" class="action action-${a}" data-repeats=${a==="add"?"":void 0}
        disabled=${e.paused||a==="clear"&&!e.dice} onClick=${()=>t(a)}>
        <b>${s}</b> <span>${l}</span>
      </button>`)}
  </div>`}function Fo({view:e,send:t}){return r`<section class="actions" aria-label="Actions">
    ${e.awaiting?r`<${ia} key=${e.news.beat} awaiting=${e.awaiting} send=${t} />`:r`<${Nl} view=${e} send=${t} />`}
  </section>`}var ua="/api/gm/library",Rl="The box did not answer. Check your campaigns and tables before you try again.";async function ma(e,t){let o=await fetch(e,t).catch(()=>Promise.reject(new Error(Rl)));if(o.ok)return o;let n=await o.json().catch(()=>null);throw new Error(n?.error?.plain??n?.error?.message??`The box answered ${o.status}.`)}async function Pl(e){let t=await ma(e),o=decodeURIComponent(t.headers.get("Content-Disposition").split("UTF-8''").pop()),n=URL.createObjectURL(await t.blob());return Object.assign(document.createElement("a"),{href:n,download:o}).click(),setTimeout(()=>URL.revokeObjectURL(n),6e4),{message:`Downloaded ${o}.`}}async function da(e,t,o){if(t.size>o)throw new Error(`A backup is at most ${o/1e6} MB. Choose another file.`);return(await ma(e,{method:"POST",body:t})).json()}var pa=e=>Object.keys(e).length?" Where its tables differ from yours, both are kept.":"";async function Ll(e){let{name:t,tables_moved:o}=await da("/api/gm/campaigns",e,Ss);return{message:`Imported \u201C${t}\u201D.${pa(o)}`,name:t}}async function Il(e){let{added:t,moved:o,already_here:n}=await da(ua,e,Cs);return{message:`${t.length?`Restored ${D(t.length,"table")}.`:"Nothing was added."}${n?` The box had ${D(n,"table")} already.`:""}${pa(o)}`}}function ca({label:e,busy:t,onFile:o,children:n}){let a=C();async function s({target:l}){l.files[0]&&await o(l.files[0]),l.value=""}return r`<${f} aria-disabled=${t} onClick=${()=>t||a.current.click()}>${n}<//>
    <input ref=${a} type="file" hidden aria-label=${e} onChange=${s} />`}function Gt({view:e,send:t}){let[{busy:o=!1,message:n,error:a,name:s},l]=_({}),i=e.library.filter(p=>!p.built_in).length;async function c(p,d){o||(l({busy:!0,message:p}),l(await d().catch($=>({error:$.message}))))}let u=p=>()=>c("Packing\u2026",()=>Pl(p)),m=p=>d=>c("Checking and importing\u2026",()=>p(d));return r`<${v} title="Backup">
    <p class="muted">
      A backup holds this campaign, its undo history and its log, with only the tables that it uses.
      An import never replaces anything.
    </p>
    ${!e.saved&&r`<p class="error">The box is not saving, so a backup will miss the latest commands.</p>`}
    <div class="row even">
      <${f} aria-disabled=${o}
        onClick=${u(`/api/gm/campaign${e.saved?"":"?incomplete=true"}`)}>Download backup<//>
      <${ca} label="Campaign file" busy=${o} onFile=${m(Ll)}>Import a campaign<//>
    </div>
    <p class="muted">
      ${i?`You have ${D(i,"table")} of your own. A second file holds every one, used or not.`:"You have no tables of your own yet."}
    </p>
    <div class="row even">
      <${f} aria-disabled=${o} disabled=${!i} onClick=${u(ua)}>Download all tables<//>
      <${ca} label="Backup of tables" busy=${o} onFile=${m(Il)}>Restore tables<//>
    </div>
    <p role="status" class=${a?"error":n?"":"spoken"}>${a??n}</p>
    ${s!==e.campaign&&e.campaigns.includes(s)&&r`<${f} class="primary" onClick=${()=>t("open_campaign",{name:s})}>Open it<//>`}
  <//>`}Gt.belongsToTheBox=!0;function k(e,t){let o=Ot[e]?.[t];if(!o)throw new Error(`${e}.${t} has no limits. Check the name, and run scripts/bundle.`);return o}var Bl=[["table","The table"],["gm","Only the GM"]];function $a({label:e,setting:t,view:o,send:n}){let{values:a,bind:s,forget:l}=O({level:o.device[t]});async function i(c){await n("set_device",{[t]:Number(c.target.value)}),l()}return r`<${x} label="${e}: ${a.level}%">
    <input type="range" ...${k("set_device",t)} step="5" ...${s("level")} onChange=${i} />
  <//>`}function Do({view:e,send:t}){return r`<${v} title="The box">
    <${$a} label="Brightness" setting="brightness" view=${e} send=${t} />
    <${$a} label="Volume" setting="volume" view=${e} send=${t} />
    <${I} label="Calm lights" hint="No flicker or flashes" on=${e.device.calm}
      onChange=${o=>t("set_device",{calm:o})} />
    <${z} label="Who can see its screen" options=${Bl} value=${e.device.screen_faces}
      onChoose=${o=>t("set_device",{screen_faces:o})} />
  <//>`}var Re=(e,t)=>Object.fromEntries(t.map((o,n)=>[`${e} ${n+1}`,o])),fa=(e,t)=>Object.keys(t).filter(o=>o.startsWith(`${e} `)),Pe=(e,t)=>fa(e,t).map(o=>t[o].trim()),Kt=({kind:e,form:t})=>r`<div class="pairs">
  ${fa(e,t.values).map(o=>r`<${x} label=${o}><input required maxlength=${M} ...${t.bind(o)} /><//>`)}
</div>`;function Uo({view:e,send:t}){let{calendar:o,today:n}=e,a=O({day:n.day,month:n.month,year:n.year},"date"),s=O({...Re("Day",o.day_names),...Re("Month",o.month_names),...Re("Season",o.season_names)},"calendar's names"),l=async(m,p)=>await t("set_calendar",p)&&m.forget(),i=()=>l(a,Object.fromEntries(Object.entries(a.values).map(([m,p])=>[m,Number(p)]))),c=()=>l(s,{day_names:Pe("Day",s.values),month_names:Pe("Month",s.values),season_names:Pe("Season",s.values)}),u=m=>r`<input type="number" inputmode="numeric" required ...${k("set_calendar",m)} ...${a.bind(m)} />`;return r`<${v} title="Calendar">
    <div><p class="today">${n.words}</p><p class="muted">${n.season} of year ${n.year}</p></div>
    <${I} label="Show the date to players" on=${o.shown}
      onChange=${m=>t("set_calendar",{shown:m})} />
    <${E} onSubmit=${i}>
      <div class="date">
        <${x} label="Day">${u("day")}<//>
        <${x} label="Month">
          <select ...${a.bind("month")}>
            ${o.month_names.map((m,p)=>r`<option value=${p+1}>${m}</option>`)}
          </select>
        <//>
        <${x} label="Year">${u("year")}<//>
      </div>
      <${f} type="submit" class=${a.edited?"primary":""} disabled=${!a.edited}>Set the date<//>
    <//>
    <details>
      <summary>Rename days, months and seasons</summary>
      <${E} onSubmit=${c}>
        ${["Day","Month","Season"].map(m=>r`<${Kt} kind=${m} form=${s} />`)}
        <${f} type="submit" class="primary" disabled=${!s.edited}>Save the calendar's names<//>
      <//>
    </details>
  <//>`}function Wo({view:e,send:t}){let o=O({name:e.campaign},"campaign's name"),n=O({name:""},"new campaign"),a=e.campaigns.filter(l=>l!==e.campaign),s=(l,i)=>async()=>await t(l,{name:i.values.name.trim()})&&i.forget();return r`<${v} title="Campaigns">
    <${E} class="row fields" onSubmit=${s("rename_campaign",o)}>
      <${x} label="This campaign"><input required maxlength=${M} ...${o.bind("name")} /><//>
      <${f} type="submit" disabled=${o.values.name.trim()===e.campaign}>Rename<//>
    <//>
    ${a.length>0&&r`<ul class="rows">
      ${a.map(l=>r`<li key=${l} class="row">
          <b class="grow">${l}</b>
          <${f} aria-label="Open ${l}" onClick=${()=>t("open_campaign",{name:l})}>Open<//>
          <${P} label="Delete" class="danger" aria-label="Delete ${l}" yes="Delete for good"
            question="Delete “${l}” and its log? Undo cannot bring it back."
            onConfirm=${()=>t("delete_campaign",{name:l})} />
        </li>`)}
    </ul>`}
    <${E} class="row fields" onSubmit=${s("new_campaign",n)}>
      <${x} label="New campaign"><input required maxlength=${M} ...${n.bind("name")} /><//>
      <${f} type="submit">Begin<//>
    <//>
  <//>`}var Vt=e=>e.characters.filter(({side:t})=>t==="party"),Q=(e,t)=>e.characters.find(({character:o})=>o===t)?.name??"The party";var ge=()=>ie().slice(0,12),Yt=e=>Array.from({length:e},(t,o)=>o+1),j=({title:e,children:t})=>r`<details class="fold"><summary>${e}</summary><div class="stack">${t}</div></details>`,G=({of:e,label:t,...o})=>r`<${f} aria-label="${e}: ${t}" ...${o}>${t}<//>`,V=(e,t,o="",n={})=>({name:e,label:t,value:o,wide:!0,required:!0,maxlength:M,...n}),B=(e,t,o,{min:n,max:a},s={})=>({name:e,label:t,value:o,min:n,max:a,type:"number",inputmode:"numeric",required:!0,...s}),ne=(e,t,o,n=o[0][0])=>({name:e,label:t,options:o,value:n}),ee=(e,t,o=!1)=>({name:e,label:t,value:o,type:"checkbox"}),jo=(e,t,o)=>({name:e,label:t,value:o.join(`
`),rows:o.length+1});function Fl({type:e,rows:t},o){return t?o.split(`
`).map(n=>n.trim()).filter(Boolean):e==="checkbox"?o:e==="number"&&o!==""?Number(o):o.trim()||void 0}function Dl({field:{name:e,label:t,options:o,wide:n,...a},form:s}){let l=s.bind(e);return a.type==="checkbox"?r`<label class="tick"><input type="checkbox" checked=${l.value}
      onChange=${({target:i})=>l.onInput({target:{value:i.checked}})} />${t}</label>`:r`<${x} label=${t} class=${n||a.rows?"wide":""}>
    ${o?r`<select ...${l}>${o.map(([i,c])=>r`<option value=${i}>${c}</option>`)}</select>`:r`<${a.rows?"textarea":"input"} ...${a} ...${l} />`}
  <//>`}function U({fields:e,submit:t,of:o,onSave:n,children:a}){let s=e.filter(Boolean),l=O(Object.fromEntries(s.map(u=>[u.name,u.value])),JSON.stringify([t,o])),i=u=>Object.fromEntries(u.map(m=>[m.name,Fl(m,l.values[m.name])]));return r`<${E} class="entry" aria-label=${t} onSubmit=${async()=>await n(i(s),i(s.filter(u=>u.name in l.edits)))&&l.forget()}>
    ${s.map(u=>r`<${Dl} key=${u.name} field=${u} form=${l} />`)}
    <div class="row even wide"><button class="button">${t}</button>${a}</div>
  <//>`}function zt({news:e},t){let[o,n]=_(null);return T(()=>{let a=e.items.find(s=>s.kind===t&&s.roll);a?n(a):e.items.some(s=>["undo","campaign"].includes(s.kind))&&n(null)},[e.beat]),[o,n]}var Jt=({latest:e})=>r`<div class="latest-roll" role="status">
    ${e&&r`<${Ne} roll=${e.roll} /><b>${e.text}</b>`}
  </div>`;var ha=e=>R(e.message),_a=e=>be(`/api/gm/seats/${e}`).catch(ha);function Ul({who:e,seats:t,pools:o,send:n}){let{character:a,name:s}=e,l=c=>n("edit_character",{character:a,...c}),i=e.side==="gm"?e.shown?"yours":"yours, hidden":t.length?"seated":"no phone";return r`<${j} title=${r`<b>${s}</b> <small>${i}</small>`}>
    ${t.map(({id:c})=>r`<${G} key=${c} of=${s} label="Free the seat" onClick=${()=>_a(c)} />`)}
    ${e.side==="gm"&&r`<${I} label="Show ${s} to players" on=${e.shown} onChange=${c=>l({shown:c})} />`}
    <${U} of=${a} submit="Save ${s}" onSave=${(c,u)=>l(u)}
      fields=${[V("name","Name",s,{wide:!o}),o&&B("points","Total",e.points,k("edit_character","points"))]}>
      <${P} label="Remove" aria-label="Remove ${s}" class="danger" question="Remove ${s}?"
        onConfirm=${()=>n("remove_character",{character:a})} />
    <//>
  <//>`}function Ho({view:e,send:t}){let{on:o,limits:n}=e.ready_pools,a=s=>t("add_character",{character:ge(),...s});return r`<${v} title="Characters" class="economy ${e.claims.length?"claimed":""}">
    ${e.claims.map(({id:s,character:l,code:i})=>r`<div key=${s} class="stack waiting" role="group" aria-label="Claim ${i}">
        <p>A phone that shows <b>${i}</b> asks to play <b>${Q(e,l)}</b>.</p>
        ${e.seats.some(c=>c.character===l)&&r`<p class="muted">Approving unseats the phone that plays them now.</p>`}
        <div class="row even">
          <${G} of=${Q(e,l)} label="Approve" class="primary" onClick=${()=>Z("/api/gm/seats",{id:s}).catch(ha)} />
          <${G} of=${Q(e,l)} label="Turn down" onClick=${()=>_a(s)} />
        </div>
      </div>`)}
    <div>
      ${e.characters.map(s=>r`<${Ul} key=${s.character} who=${s} pools=${o} send=${t}
          seats=${e.seats.filter(l=>l.character===s.character)} />`)}
      <${j} key="new character" title="New character">
        <${U} submit="Add the character" onSave=${a} fields=${[V("name","Character's name"),o&&ne("side","Side",[["party","The party"],["gm","Yours, hidden"]]),o&&B("points","Points","",k("add_character","points"),{required:!1,placeholder:n.per_adventure})]} />
      <//>
    </div>
  <//>`}function ba(){let e=C();return T(()=>(e.current.focus(),e.current.select()),[]),e}function Wl({name:e,onSave:t,onClose:o}){let[n,a]=_(e);return r`<${E} class="device-form" onSubmit=${async()=>await t(n)&&o()}>
    <${x} label="New name">
      <input ref=${ba()} value=${n} required maxlength=${M}
        onInput=${s=>a(s.target.value)} />
    <//>
    <button class="button primary">Save</button>
    <${f} onClick=${o}>Cancel<//>
  <//>`}function jl({device:e,change:t}){let[o,n]=_(!1),a=C(),s=`/api/devices/${e.id}`,l=e.this?"This device":e.kind==="token"?"Token":"Browser",i=e.this?"Revoke this device? The console closes until you pair it again.":`Revoke \u201C${e.name}\u201D? It stops working at once.`,c=()=>(a.current.querySelector("button").focus(),n(!1));return r`<li ref=${a}>
    <span class="device-name">${e.name}<small class=${e.this?"own":"muted"}>${l}</small></span>
    <${f} aria-label="Rename ${e.name}" onClick=${()=>n(!0)}>Rename<//>
    <${P} label="Revoke" aria-label="Revoke ${e.name}" question=${i}
      onConfirm=${()=>t(be(s))} />
    ${o&&r`<${Wl} name=${e.name} onClose=${c} onSave=${u=>t(Ft(s,{name:u}))} />`}
  </li>`}function Hl({token:e,onClose:t}){let o=ba();function n(){o.current.select(),R(document.execCommand("copy")?"Copied":"Copy the selected text by hand.")}return r`<div class="stack">
    <${x} label="Your new token" hint="Copy it now: it is shown only once. Send it as Authorization: Bearer TOKEN.">
      <input ref=${o} class="device-token" readonly value=${e} />
    <//>
    <div class="row even">
      <${f} class="primary" onClick=${n}>Copy<//>
      <${f} onClick=${t}>Done<//>
    </div>
  </div>`}function ql(e){let[t,o]=_();return T(()=>{t===void 0&&X("/api/devices").then(({devices:n})=>o(n.find(a=>a.this)?.id??null),()=>{})},[e]),t}function Xt({view:e}){let t=ql(e),o=e.pairings.map(p=>({...p,this:p.id===t})),[n,a]=_(""),[s,l]=_(""),[i,c]=_(null),u=p=>p.then(d=>(a(""),d),d=>(a(d.message),null));async function m(){let p=await u(Z("/api/devices",{name:s}));p&&(c(p.token),l(""))}return r`<${v} title="Devices">
    <ul class="devices">
      ${o.map(p=>r`<${jl} key=${p.id} device=${p} change=${u} />`)}
    </ul>
    ${n&&r`<p class="error" role="alert">${n}</p>`}
    ${i?r`<${Hl} token=${i} onClose=${()=>c(null)} />`:r`<${E} class="device-form" onSubmit=${m}>
          <${x} label="Token for a script">
            <input value=${s} required maxlength=${M} placeholder="Stream Deck"
              onInput=${p=>l(p.target.value)} />
          <//>
          <button class="button">Make token</button>
        <//>`}
  <//>`}Xt.belongsToTheBox=!0;var qo=k("add_effect","amount"),Gl=["dice",...Object.keys(oe)],ga=[["dice","With each die"],["clears","At each clear"]],nt=e=>e.mode==="time"?"clears":"dice",Zt=({view:e,value:t,onChoose:o})=>r`<${z} label="Runs down" options=${nt(e)==="dice"?ga:[...ga].reverse()}
    value=${t} onChoose=${o} />`,Go=({item:e})=>r`<b>${e.light&&r`<${aa} />`}${e.name}</b>`,Qt=({item:e,children:t})=>r`<p class="grow timer">
  <${Go} item=${e} />
  ${e.hidden&&r` <span class="mark mark-hidden">hidden</span>`}
  ${e.last_die&&r` <span class="mark burns-low">last die</span>`}
  ${" "}<small>${e.exact_words}${t}</small>
</p>`,eo=({item:e,send:t})=>r`<${f} aria-label="End ${e.name}" onClick=${()=>t("end_effect",{effect:e.effect})}>End<//>`,to=({view:e})=>e.mode==="pool"&&r`<small>The Tension Pool keeps no time, so these stand still.</small>`,st=({bind:e,label:t,focus:o,optional:n})=>r`
  <${x} label=${t}><input ref=${o} required maxlength=${M} ...${e("name")} /><//>
  <div class="pairs">
    <${x} label="Lasts">
      <input type="number" inputmode="numeric" required=${!n} placeholder=${n?"As it is":""}
        ...${qo} ...${e("amount")} />
    <//>
    <${x} label="Unit"><select ...${e("unit")}>${Gl.map(a=>r`<option>${a}</option>`)}</select><//>
  </div>`,at=({amount:e,unit:t})=>({amount:Number(e),unit:t});var Kl={dice:"Each die takes its own time off.",clears:"The published rule: each clear takes a full pool's time off."};function Vl(e){let t=Object.keys(oe).filter(n=>e/oe[n]<=qo.max),o=t.findLast(n=>e%oe[n]===0)??t[0];return{amount:Math.ceil(e/oe[o]),unit:o}}var va=(e,{name:t,counts:o,hidden:n,light:a,...s})=>e("add_effect",{effect:ie().slice(0,8),name:t.trim(),counts:o,hidden:n,light:a,...at(s)});function Yl({item:e,gone:t,close:o,send:n}){let a=e.counts==="dice"?Vl(e.minutes_left):{amount:"",unit:"hours"},{values:s,edits:l,bind:i}=O({...e,...a},`effect ${e.effect}`),c=("amount"in l||"unit"in l)&&s.amount!==""?at(s):{},u=()=>n("edit_effect",{effect:e.effect,name:s.name.trim(),...c});return r`<${E} aria-label="Edit ${e.name}"
    onSubmit=${async()=>await(t?va(n,s):u())&&o()}>
    <${st} bind=${i} label="Name" focus=${Me()} optional=${!t} />
    ${t&&r`<p class="error">It has ended. Saving starts it again.</p>`}
    <div class="row even">
      <${f} onClick=${o}>Cancel<//><${f} type="submit" class="primary">Save<//>
    </div>
  <//>`}var zl=({item:e,edit:t,send:o})=>r`<div class="row">
  <${Qt} item=${e}>${!e.hidden&&e.words!==e.exact_words&&`, shown as \u201C${e.words}\u201D`}<//>
  <${f} aria-label="Edit ${e.name}" onClick=${t}>Edit<//>
  <${eo} item=${e} send=${o} />
</div>`;function Jl({view:e,send:t}){let o={name:"",amount:1,unit:"hours",counts:nt(e),hidden:!1,light:!1},{values:n,bind:a,set:s,forget:l}=O(o,"new effect"),i=gs.includes(n.unit);return r`<${E} onSubmit=${async()=>await va(t,n)&&l()}>
    <${st} bind=${a} label="New effect" />
    ${!i&&r`<${Zt} view=${e} value=${n.counts} onChoose=${c=>s("counts",c)} />`}
    <small>${Kl[i?"dice":n.counts]}</small>
    <${I} label="A light" hint="It warns on its last die" on=${n.light} onChange=${c=>s("light",c)} />
    <${I} label="Hidden" hint="Players never learn of it" on=${n.hidden} onChange=${c=>s("hidden",c)} />
    <${f} type="submit" class="primary">Start<//>
  <//>`}function Ko({view:e,send:t}){let o=pe(e.effects,n=>n.effect,"effects");return r`<${v} title="Effects">
    ${o.length===0?r`<p class="muted">Torches, spells and curses run down as time passes.</p>`:r`<ul class="rows">
          ${o.map(n=>r`<li key=${n.key}><${n.editing?Yl:zl} ...${n} send=${t} /></li>`)}
        </ul>`}
    <${to} view=${e} />
    <${Jl} view=${e} send=${t} />
  <//>`}var rt=-24,lt=34,oo=21,Vo=`M-60 ${rt}C-60 16-42 ${lt}-20 ${lt}H20C42 ${lt} 60 16 60 ${rt}`,Xl=`M-27 0C-27 14-18 ${oo}-9 ${oo}H9C18 ${oo} 27 14 27 0`,Zl=`M-70 0${"q7-1.6 14 0t14 0".repeat(5)}V70H-70Z`,Ql=[[0,16.5],[-8,16],[8,16],[-4,11],[4.5,11],[-13,11],[13,11],[0,5.5],[-9,5.5],[9,5.5],[-18,5.5],[18,5.5]],wa={water:0,boat:0,boat_stones:0,tests:0};function ya({name:e,share:t,side:o}){let n=`M${o*11} 84.3A85 85 0 0 ${o<0?1:0} ${o*11} -84.3`;return r`<g class="gauge ${e}">
    <path class="gauge-track" d=${n} />
    <path class="gauge-level" d=${n} pathLength="100" style=${{strokeDasharray:`${t*100} 200`,opacity:t?1:0}} />
  </g>`}function Yo(e){let{water:t,boat:o,sank:n,overflowed:a,brimming:s}=e??wa;return[{name:"of-water",x:-22,words:s&&!a?"Brimming":"Water",value:a?"Over":Ye(t)},{name:"of-boat",x:22,words:"Boat",value:n?"Sunk":Ye(o)}]}var ei=({name:e,words:t,value:o,x:n})=>r`<g class=${e}>
  <text class="bowls-value" x=${n} y="53">${o}</text>
  <text class="bowls-name" x=${n} y="62">${t}</text>
</g>`;function xa({game:e}){let{water:t,boat:o,boat_stones:n,sank:a,overflowed:s,variant:l}=e??wa,i=Ee(),c=4+(rt-4)*t,u=a?lt-oo-3:c-15*(1-o),m=l&&!a?Math.max(...e.players.map(d=>d.sunk?0:d.afloat)):n,p=e?.ended?"The End":e?.last_round?"Last round":"Overflow";return r`<svg class="clock-dial bowls-dial" viewBox="-100 -100 200 200" role="img" aria-label=${Rt(e)}>
    <clipPath id=${i}><path d="${Vo}Z" /></clipPath>
    <circle class="clock-plate" r="97" />
    <circle class="bowls-face" r="76" />
    <${ya} name="of-water" share=${t} side=${-1} />
    <${ya} name="of-boat" share=${o} side=${1} />
    <text class="bowls-title ${e?.last_round?"dire":""}" y="-46">${p}</text>
    <path class="bowls-glass" d=${Vo} />
    <g clip-path="url(#${i})">
      <path class="bowls-water bowls-moving" d=${Zl} style=${{transform:`translateY(${c}px)`}} />
    </g>
    <g class="bowls-moving" style=${{transform:`translateY(${u}px) rotate(${a?-9:0}deg)`}}>
      <path class="bowls-boat ${a?"swamped":""}" d=${Xl} />
      ${Ql.slice(0,m).map(([d,$],h)=>r`<ellipse class="bowls-stone tone-${h%3}" cx=${d} cy=${$} rx="4.2" ry="3" />`)}
    </g>
    <path class="bowls-vessel" d="${Vo}h3M-60 ${rt}h-3M-19 ${lt+2.5}h38" />
    ${s&&[1,-1].map(d=>r`
      <path class="bowls-spill" transform="scale(${d} 1)" d="M54 ${rt-2}h8q5 0 5 7v12m0 6v3m-1 7v1" />
    `)}
    ${Yo(e).map(ei)}
  </svg>`}var ka=({player:e})=>r`<span class="holdings">
  <span class="pebbles">${de(e.stones,"stone")}</span>
  ${e.broken&&r` <b>Broken</b>`}
  ${e.glass_empty&&r` <b>Glass empty</b>`}
  ${e.bet!==null&&r` <span>${Nt(e)}</span>`}
</span>`;function Sa({game:e}){let{outcome:t}=e.last,o=Es(e);return r`<div class="result">
    <p>${Je(e,e.last)}: <b class=${ze(t)?"passed":"error"}>${Ve[t]}</b></p>
    ${o&&r`<p class="muted">${o}</p>`}
  </div>`}var Ca=({game:e})=>r`<div class="ending">
  <p class="ending-words">${ws[e.ending]}</p>
  <p>${Xe(e)} ${de(e.tests,"Test")} in all.</p>
</div>`;function ti(e){return e.mode!=="overflow"?[e.detail,e.paused?"Paused":K(e.dice)].filter(Boolean).join(" \xB7 "):Yo(e.overflow).map(({words:t,value:o})=>`${t}\xA0${o}`).join(" \xB7 ")}var Le=({view:e})=>r`<div class="dial" data-small-print=${ti(e)}>
  ${e.mode==="overflow"?r`<${xa} game=${e.overflow} />`:r`<${la} view=${e} />`}
</div>`;function oi({roll:e}){return e?r`<dd>
    <${Ne} roll=${e} />
    <p class=${e.complication?"error":"muted"}>${e.complication?"A Complication":"Nothing happens"}</p>
  </dd>`:r`<dd class="muted">None yet</dd>`}function zo({view:e}){return r`<section class="card glance" aria-label="The clock">
    <${Le} view=${e} />
    <dl>
      <div><dt>${e.dice?`With ${K(e.dice)}`:"If rolled now"}</dt>
        <dd><b class="odds">${e.odds.toFixed(1)}%</b> <span class="muted">risk</span></dd></div>
      <div><dt>Last roll${e.last_roll?.secret&&", secret"}</dt><${oi} roll=${e.last_roll} /></div>
    </dl>
  </section>`}var Ta=3;function no(e){let t=e.length-Ta;return e.slice(0,Ta).join("; ")+(t>0?`; and ${t} more`:"")}function ni({mode:e,scale:t,where:o,moment:n,date:a,effects:s,expired:l,pending:i}){let c=({name:u,hidden:m})=>m?`${u} (hidden)`:u;return[["Where",o],["When",[e!=="clock"&&a?.words,t&&n].filter(Boolean).join(" \xB7 ")],["Burning",no(s.filter(u=>u.light).map(u=>`${c(u)}, ${u.exact_words}`))],["Running",no(s.filter(u=>!u.light).map(c))],["Ran out",no(l.map(u=>u.name))],["Pending",no(i.map(u=>u.headline||u.cause))||"Nothing"]].filter(([,u])=>u)}function Jo({view:e,onClose:t}){let n=Ns("note")??e.note;return r`<${v} title="Last time" class="last-time" aside=${r`<${f} onClick=${t}>Close<//>`}>
    <div class="last-time-facts">
      ${e.mode!=="overflow"&&r`<${Le} view=${e} />`}
      <dl>${ni(e).map(([a,s])=>r`<div><dt>${a}</dt> <dd>${s}</dd></div>`)}</dl>
    </div>
    ${n?r`<p class="last-time-note" tabindex="0">${n}${n!==e.note&&r` <small>(not saved yet, on Log)</small>`}</p>`:r`<small>A note that you write on Log shows here next time.</small>`}
  <//>`}var si=({game:e})=>r`<section class="card" aria-label="The bets">
  <ul class="rows">
    ${e.players.map(t=>r`<li class="entrant"><p><b>${t.name}</b> <span>${Nt(t)}</span></p></li>`)}
  </ul>
</section>`;function ai({game:e}){return e?e.ended?r`<${Ca} game=${e} />`:r`
    ${e.last_round&&r`<p class="nudge"><b>The last round.</b> ${Xe(e)}</p>`}
    ${e.last?r`<${Sa} game=${e} />`:r`<p class="muted">Tap what a player declares.</p>`}
    <small>${de(e.tests,"Test")} · ${de(e.boat_stones,"stone")} ${e.variant?"played":"in the Boat"}</small>`:r`<p class="muted">Float the Boat, hand out the stones and glasses, and name the players.</p>`}function Xo({view:e}){let{lost:t,trouble:o,tray_wet:n}=e.sensed;return r`<section class="card glance bowls-glance" aria-label="The bowls">
      <${Le} view=${e} />
      <div class="stack"><${ai} game=${e.overflow} /></div>
    </section>
    ${e.overflow?.ended&&e.overflow.variant&&r`<${si} game=${e.overflow} />`}
    ${n&&r`<p class="nudge" role="status">The tray is wet. Keep the water from the electronics.</p>`}
    ${t&&r`<p class="nudge" role="status"><b>Sensor lost.</b> Play on by eye, and check its cable.</p>`}
    ${o&&r`<p class="nudge" role="status">${o}</p>`}`}function Zo({view:e,resuming:t}){let o=C(),n=C(!1),a=()=>o.current.style.minHeight="";n.current&&!t.on&&(o.current.style.minHeight=`${o.current.getBoundingClientRect().height}px`),n.current=t.on,T(()=>{let i=new AbortController;for(let c of["hashchange","visibilitychange"])addEventListener(c,a,{signal:i.signal});return()=>i.abort()},[]);function s(){n.current=!1,a(),t.stop()}let l=e.mode==="overflow";return r`<div class="glance-room" ref=${o}>
    ${t.on&&r`<${Jo} view=${e} onClose=${s} />`}
    ${l?r`<${Xo} view=${e} />`:!t.on&&r`<${zo} view=${e} />`}
  </div>`}var ri=150;function li(e){let t=[];for(let{moment:o,lines:n}of e.flatMap(a=>[...a.moments].reverse()))t.at(-1)?.moment!==o&&t.push({moment:o,lines:[]}),t.at(-1).lines.push(...[...n].reverse());return t}function ii(e,t){let[o,n]=_({pages:null,error:""});return T(()=>{let a=!0;async function s(){let c=[await X("/api/gm/log")];for(;a&&c.length<t&&c.at(-1).before!==null;)c.push(await X(`/api/gm/log?before=${c.at(-1).before}`));a&&n({pages:c,error:""})}let l=({message:c})=>a&&n(u=>({...u,error:c})),i=setTimeout(()=>s().catch(l),o.pages?ri:0);return()=>{a=!1,clearTimeout(i)}},[e,t]),o}var ci=({text:e,players:t,secret:o})=>r`<li class=${o?"log-secret":""}>
    ${e}
    ${o&&r`<small>${t?`Players saw: ${t}`:"Only you know"}</small>`}
  </li>`,Ea=({whose:e,path:t,query:o=""})=>r`<div class="row">
    <span class="grow">${e}</span>
    <a class="button" download href="${t}.md${o}" aria-label="${e} as Markdown">Markdown</a>
    <a class="button" download href="${t}.csv${o}" aria-label="${e} as CSV">CSV</a>
  </div>`;function Qo({view:e}){let[t,o]=_(1),{pages:n,error:a}=ii(e,t),s=C(),l=li(n??[]),i=n&&n.at(-1).before!==null;function c(){s.current.focus({preventScroll:!0}),o(t+1)}return r`<${v} title="Log" aside=${r`<small>Newest first</small>`}>
    <details class="log-exports">
      <summary>Download</summary>
      <div class="stack">
        <${Ea} whose="GM's log" path="/api/gm/log" query=${e.saved?"":"?incomplete=true"} />
        ${e.saved&&r`<${Ea} whose="Players' log" path="/api/log" />`}
        <small>The players' log holds only what the table was told.</small>
      </div>
    </details>
    ${!e.saved&&r`<p class="error">The box is not saving, so the log and its downloads miss the latest commands.</p>`}
    ${a&&r`<p class="error" role="alert">${a}</p>`}
    ${n&&!l.length&&r`<p class="muted">Nothing has happened yet.</p>`}
    ${l.map(({moment:u,lines:m})=>r`<div class="log-moment">
        <h3>${u}</h3>
        <ul>${m.map(ci)}</ul>
      </div>`)}
    <div class="stack" ref=${s} tabindex="-1">
      ${i&&r`<${f} onClick=${c}>Show earlier<//>`}
      ${!i&&l.length>0&&r`<small>The campaign begins here.</small>`}
    </div>
  <//>`}var ui=Object.entries(qe),mi=Array.from({length:ue},(e,t)=>[t,String(t)]),di=e=>Ge[e].map(t=>[t,Pt(t)]);function en({view:e,send:t}){let[o,n]=_(null);function a(s){s!==e.scale&&(e.mode==="time"&&e.dice?n(s):t("set_scale",{scale:s,may_roll:!1}))}return r`<${v} title="Mode and scale">
    <${z} label="Mode" options=${ui} value=${e.mode}
      onChoose=${s=>s!==e.mode&&t("set_mode",{mode:s})} />
    ${e.scale&&r`<${z} label="Scale" options=${di(e.mode)} value=${e.scale} onChoose=${a} />`}
    ${e.mode!=="overflow"&&r`<${z} label="Set the dice, with no roll" options=${mi} value=${e.dice}
      onChoose=${s=>s!==e.dice&&t("set_dice",{count:s})} />`}
    ${o&&r`<${Qe} question="Changing to ${o} rolls the pool and empties it." yes="Roll and change"
      onYes=${()=>t("set_scale",{scale:o})} onClose=${()=>n(null)} />`}
  <//>`}function tn({view:e,send:t}){let[o,n]=No("note"),a=o??e.note,s=a!==e.note,l=({target:{value:c}})=>n(c===e.note?null:c);return r`<${v} title="For next time">
    <${E} onSubmit=${async()=>await t("set_note",{text:a})&&n(c=>c===a?null:c)}>
      <${x} label="Your note, which players never see">
        <textarea rows="3" ...${k("set_note","text")} value=${a} onInput=${l} />
      <//>
      <div class="row">
        <small class="grow" role="status">${s?"Not saved yet":a&&"Saved"}</small>
        <${f} type="submit" class=${s?"primary":""} disabled=${!s}>Save the note<//>
      </div>
    <//>
  <//>`}var Aa={resolve:"Resolve",stamina:"Stamina",resist:"Resist",reclaim:"Try for a stone"},on={resolve:"stone",stamina:"pour",resist:"stone",reclaim:"removed"},pi=[["stone","A stone"],["pour","A pour"]],$i={stone:"a stone",pour:"a pour",removed:"something taken out",overflow:"an overflow"},Oa=e=>e==="resolve"||e==="stamina",Ma=({kind:e,grams:t})=>`The sensor felt ${$i[e]}${e==="overflow"?"":`, ${t.toFixed(1)} g`}.`;function nn(e,{player:t,broken:o,sunk:n,stones:a,afloat:s},l){return l==="resolve"?!o&&!n:l==="resist"?e.resistible!==null&&e.resistible!==t&&a>0&&!n:l==="reclaim"?e.reclaimer===t&&(e.variant?s:e.boat_stones)>0:!0}var Na=(e,t,o)=>e.glass_empty&&Oa(t)&&ze(o),Ra=(e,t)=>e&&(e.kind==="overflow"||e.kind==="removed"==(t==="reclaim"));function Pa(e,t,o,n){let a=Ra(n,o)?n.outcome:null;return a&&Na(t,o,a)?"exhausted":e.overflowed&&o==="stamina"&&!t.glass_empty?"overflowed":a}function La(e,{player:t},o,n,a){let s={player:t,outcome:n,grams:Ra(a,o)&&a.grams||null};return Oa(o)?e("overflow_test",{...s,using:o}):e(o==="resist"?"resist":"reclaim_stone",s)}function fi({game:e,sensed:{suggestion:t,moving:o,link:n},send:a}){let{move:s}=e.declared,l=Mt(e,e.declared.player),i=ys[s].filter(p=>!Na(l,s,p)),c=Pa(e,l,s,t),u=n==="connected"?"The sensor is waiting.":"How did it go?",m=C();return T(()=>m.current.closest("section").scrollIntoView({block:"nearest"}),[]),r`<${v} class="throw" title=${Je(e,e.declared)}
    aside=${r`<${f} onClick=${()=>a("withdraw_declaration")}>Call off<//>`}>
    <p ref=${m} class=${t?"":"muted"} role="status">
      ${o?"Weighing\u2026":t?Ma(t):u}
    </p>
    <div class="pairs outcomes">
      ${i.map(p=>r`<${f} class=${p===c?"primary":ze(p)?"passed":""}
        onClick=${()=>La(a,l,s,p,t)}>
        ${p===c&&"Confirm: "}${Ve[p]}
      <//>`)}
    </div>
  <//>`}function hi({game:e,suggestion:t,send:o}){let[n,a]=_(null),s=t.kind==="removed"?"removed":n??on[t.using]??"pour",l=(...c)=>(a(null),o(...c)),i=Object.keys(on).filter(c=>on[c]===s).flatMap(c=>e.players.filter(u=>nn(e,u,c)).map(u=>({player:u,move:c})));return r`<${v} class="throw" title="${Ve[s==="pour"&&e.overflowed?"overflowed":t.outcome]}?"
    aside=${r`<${f} onClick=${()=>l("ignore_weight")}>Ignore<//>`}>
    <p role="status">${Ma(t)} ${i.length?"Whose was it?":"Nobody can make that move."}</p>
    ${s!=="removed"&&r`<${z} label="It was" options=${pi} value=${s} onChoose=${a} />`}
    <div class="pairs outcomes">
      ${i.map(({player:c,move:u})=>r`<${f} class="primary"
        onClick=${()=>La(l,c,u,Pa(e,c,u,t),t)}>
        ${Je(e,{player:c.player,move:u})}
      <//>`)}
    </div>
  <//>`}function _i({game:e,player:t,send:o}){let{name:n}=t,a=(s,l)=>r`<${f} class=${l} aria-label="${n}: ${Aa[s]}"
    disabled=${!nn(e,t,s)} onClick=${()=>o("declare",{player:t.player,move:s})}>${Aa[s]}<//>`;return r`<li class="entrant">
    <p><b>${n}</b> <${ka} player=${t} /></p>
    <div class="row even">
      ${a("resolve","of-boat")}${a("stamina","of-water")}
      ${["resist","reclaim"].map(s=>nn(e,t,s)&&a(s,"primary"))}
    </div>
  </li>`}function bi({game:e,send:t}){let o=e.players.filter(n=>!n.glass_empty);return r`<${v} class="pending" title="Players">
    <ul class="rows">${e.players.map(n=>r`<${_i} key=${n.player} game=${e} player=${n} send=${t} />`)}</ul>
    ${o.length>0&&r`<details>
      <summary>A glass is empty</summary>
      <div class="pairs outcomes">
        ${o.map(({player:n,name:a})=>r`<${f} key=${n} onClick=${()=>t("empty_glass",{player:n})}>${a}'s glass<//>`)}
      </div>
    </details>`}
    <${P} class=${e.last_round?"primary":""} label="End the game" yes="End it" onConfirm=${()=>t("end_overflow")}
      question=${e.last_round?"End the game? This fixes its ending.":"The Boat floats and the water holds. End the game even so?"} />
  <//>`}function sn({view:{overflow:e,sensed:t,news:o},send:n}){let a=C(null);async function s(l,i){a.current!==o.beat&&(a.current=o.beat,await n(l,i),a.current=null)}return e.declared?r`<${fi} game=${e} sensed=${t} send=${s} />`:r`${t.suggestion&&r`<${hi} game=${e} suggestion=${t.suggestion} send=${s} />`}
    <${bi} game=${e} send=${n} />`}var gi=k("start_overflow","players").max,an={players:3,stones:6,bet:4};function Ia(){let e=ae("bowls")??{},t=n=>typeof e[n]=="number"&&e[n]>0&&e[n]<=k("Bowls",n).max,o=Object.keys(Ot.Bowls).filter(t);return o.length?Object.fromEntries(o.map(n=>[n,e[n]])):null}function rn({view:{overflow:e},send:t}){let o=ae("deal"),n=e?.players.map(({name:$,dealt:h,bet:b})=>({name:$,dealt:h,lastBet:b})),[a,s]=le("Overflow's players",null),l=a??n??Array.from({length:o?.players??an.players},()=>({})),i=l.map($=>{let h=$.stones??o?.stones??$.dealt??an.stones;return{name:$.name??"",stones:h,bet:$.bet??Math.min($.lastBet??an.bet,h||1)}}),[c,u]=le("Overflow's variant",e?.variant??!1),m=($,h)=>({value:i[$][h],onInput:({target:{value:b}})=>s(y=>(y??l).map((w,g)=>g===$?{...w,[h]:b}:w))});async function p(){let $=i.map(({name:h,stones:b,bet:y},w)=>({player:`p${w+1}`,name:h.trim()||`Player ${w+1}`,stones:Number(b),bet:c?Number(y):null}));await t("start_overflow",{players:$,bowls:Ia()})&&re("deal",null)}let d=($,h,b,y)=>r`<${x} class="figure" label=${b}>
    <input type="number" inputmode="numeric" required ...${k("Entrant",h)} ...${y}
      aria-label="${b} of player ${$+1}" ...${m($,h)} />
  <//>`;return r`<${v} title=${e?"Play again":"Start a game"}>
    <${E} onSubmit=${p}>
      ${i.map(($,h)=>r`<div class="row fields">
        <${x} label="Player ${h+1}"><input maxlength=${M} placeholder="Name" autocomplete="off" ...${m(h,"name")} /><//>
        ${d(h,"stones","Stones")}${c&&d(h,"bet","Bet",{max:i[h].stones})}
        <${f} aria-label="Remove player ${h+1}" disabled=${i.length===1}
          onClick=${()=>s(l.filter((b,y)=>y!==h))}>×<//>
      </div>`)}
      <${I} label="A bowl and a bet each" hint="Each bets how many stones their own Boat will take."
        on=${c} onChange=${u} />
      <div class="row even">
        <${f} disabled=${i.length===gi} onClick=${()=>s([...l,{stones:l.at(-1).stones,dealt:l.at(-1).dealt}])}>Add a player<//>
        <${f} type="submit" class="primary">Start<//>
      </div>
      <small>${Ia()?"The gauges will follow your plan in":"For truer gauges, plan your"} <a href="#bowls">Bowls</a>.</small>
    <//>
  <//>`}var vi=5,yi=12,wi=()=>r`<svg class="counter-chip" viewBox="-20 -20 40 40" aria-hidden="true">
  <circle class="counter-clay" r="19" />
  <circle class="counter-spots" r="16" pathLength="60" />
  <circle class="counter-inlay" r="10.5" />
  <path class="counter-mark" d="M0-6.5 1.9-1.9 6.5 0 1.9 1.9 0 6.5-1.9 1.9-6.5 0-1.9-1.9Z" />
</svg>`;function Ie({count:e,kind:t="total",label:o}){let n=e>vi;return r`<span class="counter-chips of-${t} ${n?"piled":""}" role="img" aria-label=${o?`${o}: ${e}`:e}>
    ${e?Array.from({length:n?3:e},wi):r`<span class="counter-none" />`}
    <b>${e}</b>
  </span>`}function Ba({marked:e,size:t,label:o}){let n=t??e,a=t==null?`${e} marked`:`${e} of ${t}`;return r`<span class="counter-boxes ${n>yi?"many":""} ${e===t?"full":""}"
    role="img" aria-label=${o?`${o}: ${a}`:a}>
    ${Array.from({length:n},(s,l)=>r`<i class="counter-box ${l<e?"marked":""}" />`)}
    <b>${t==null?`${e} of ?`:a}</b>
  </span>`}var xi={party:"The party's plot",antagonist:"An antagonist's bar"},Fa="Hide its size from players";function ki({it:e,tension:t,send:o}){let{bar:n,name:a}=e,[s,l]=_(1),i=[xi[e.side],e.full?"complete":e.size_hidden&&"size hidden"];return r`<li class="stack" aria-label=${a}>
    <h3>${a}<small>${i.filter(Boolean).join(" \xB7 ")}</small></h3>
    <${Ba} marked=${e.marked} size=${e.size} label=${a} />
    ${!e.full&&r`<div class="row even">
      <${G} of=${a} label="Mark" onClick=${()=>o("mark_bar",{bar:n,boxes:1})} />
      <${G} of=${a} label="Fortune" onClick=${()=>o("roll_fortune",{bar:n,dice:s})} />
      ${e.side==="party"&&r`<${G} of=${a} label="Push for 1" class="spend" disabled=${!t}
        onClick=${()=>o("push_plot",{bar:n,dice:s})} />`}
    </div>`}
    <${j} title="More for ${a}${s===1?"":` (rolls ${s} dice)`}">
      <${x} label="Fortune dice">
        <select value=${s} onInput=${({target:c})=>l(Number(c.value))}>
          ${[0,...Yt(k("roll_fortune","dice").max)].map(c=>r`<option value=${c}>${c}</option>`)}
        </select>
      <//>
      <${U} of=${n} submit="Save the bar" onSave=${(c,u)=>o("edit_bar",{bar:n,...u})} fields=${[V("name","Name",a),B("marked","Marked",e.marked,k("edit_bar","marked")),B("size","Boxes",e.size,k("edit_bar","size")),ee("size_hidden",Fa,e.size_hidden)]}>
        <${P} label="Put away" class="danger" question="Put ${a} away?" yes="Put it away"
          onConfirm=${()=>o("remove_bar",{bar:n})} />
      <//>
    <//>
  </li>`}function Da({view:e,send:t}){let{bars:o,tension:n}=e.party,[a]=zt(e,"fortune");return r`<ul class="rows">
      ${o.map(s=>r`<${ki} key=${s.bar} it=${s} tension=${n} send=${t} />`)}
    </ul>
    <${Jt} latest=${a} />`}var Ua=({send:e})=>r`<${j} title="New plot or antagonist's bar">
  <${U} submit="Add the bar"
    onSave=${t=>e("add_bar",{bar:ge(),...t})}
    fields=${[V("name","Bar's name"),ne("side","Whose",[["party","The party's"],["antagonist","An antagonist's"]]),B("size","Boxes",6,k("add_bar","size")),ee("size_hidden",Fa)]} />
<//>`;var Wa=({send:e,answers:t,onSent:o,children:n})=>r`<${U} of=${t} submit="Offer it"
  onSave=${async a=>{let s=await e("offer_break",{offer:ie(),answers:t,...a});return s&&o?.(),s}}
  fields=${[V("text","The break, broadly","",k("offer_break","text")),B("price","Price",1,k("offer_break","price")),B("bonus_dice","Bonus dice",0,k("offer_break","bonus_dice"))]}>${n}<//>`;function Si({row:{item:[e,t],gone:o,editing:n,edit:a,close:s},view:l,send:i}){let c=Q(l,e),u=m=>async()=>(o||await i("drop_ask",{character:e||null,withdrawn:m}))&&s();return r`<div class="stack waiting" role="group" aria-label="${c} asks for a lucky break"
    onInput=${()=>n||a()}>
    <p><b>${c} ${o?"no longer asks":"asks"} for a lucky break</b>${t&&`: ${t}`}</p>
    <${Wa} send=${i} answers=${e} onSent=${s}>
      <${f} onClick=${u(!1)}>${o?"Close":"Turn down"}<//>
      ${!o&&r`<${f} onClick=${u(!0)}>Withdrawn<//>`}
    <//>
  </div>`}function ja({view:e,send:t}){let{asks:o,offers:n,tension:a,bonus_dice:s}=e.party,l=pe(Object.entries(o),([i])=>i,"requests");return r`
    ${l.map(i=>r`<${Si} key="ask ${i.key}" row=${i} view=${e} send=${t} />`)}
    ${n.map(({offer:i,price:c,...u})=>r`<div key=${i} class="stack waiting" role="group" aria-label=${u.text}>
        <p><b>On offer:</b> ${u.text}${u.bonus_dice>0&&` (${Mo(u.bonus_dice)})`}</p>
        <div class="row even">
          <${f} class="primary" disabled=${c>a}
            onClick=${()=>t("answer_break",{offer:i,accept:!0})}>Accept for ${c}<//>
          <${f} onClick=${()=>t("answer_break",{offer:i,accept:!1})}>Decline<//>
        </div>
      </div>`)}
    ${s>0&&r`<${f} class="spend" onClick=${()=>t("use_bonus_dice")}>Use ${Mo(s)}<//>`}`}var Ha=({view:e,send:t})=>r`<${j} title="Lucky break">
  <${Wa} send=${t} />
  <${U} submit="Note the request" onSave=${o=>t("ask_break",o)} fields=${[ne("character","Or, who asks",[["","The party"],...Vt(e).map(o=>[o.character,o.name])]),V("text","For what","",{wide:!1,required:!1,...k("ask_break","text")})]} />
<//>`;function qa({view:{party:e},send:t}){let o=e.bars.filter(a=>!a.full);function n({safe:a,coin:s,earn_back:l,extra:i,...c}){let u=[...e.activities.filter(p=>c[`do ${p}`]),...i?[i]:[]];if(!u.length)return void R("Tick at least one activity.");let m=o.map(p=>p.bar).filter(p=>c[`bar ${p}`]);return t("take_interlude",{safe:a,coin:s,earn_back:l,activities:u,advance:m})}return r`<${j} title="Interlude">
    <${U} submit="Take it for 1" onSave=${n} fields=${[ee("safe","There is shelter for several hours",!0),ee("coin","Coin buys more activities"),...o.map(a=>ee(`bar ${a.bar}`,`${a.name} advances`)),o.some(a=>a.side==="antagonist")&&ee("earn_back","An antagonist's advance earns the point back"),...e.activities.map(a=>ee(`do ${a}`,`On offer: ${a}`,!0)),V("extra","Also on offer, this once","",{required:!1})]} />
  <//>`}function Ga({view:e,send:t}){let{activities:o,coin:n,picks:a}=e.party.interlude;function s(l,i,c){function u({target:m}){t("pick_activity",{...c,activity:m.value}),m.value=i}return r`<${x} label=${l}>
      <select value=${i} onChange=${u}>
        <option value="" disabled>Choose</option>
        ${o.map(m=>r`<option value=${m}>${m}</option>`)}
      </select>
    <//>`}return r`<div class="stack waiting" role="group" aria-label="The interlude">
    <h3>An interlude</h3>
    ${Vt(e).map(({character:l,name:i})=>{let{activity:c,for_coin:u=[]}=a[l]??{};return r`<div key=${l} class="row fields">
          ${s(`${i}'s activity`,c??"",{character:l})}
          ${n&&c&&s(`${i} buys another`,"",{character:l,coin:!0})}
        </div>
        ${u.length>0&&r`<small>For coin: ${u.join(", ")}</small>`}`})}
    <${f} onClick=${()=>t("end_interlude")}>End the interlude<//>
  </div>`}var Ka=({view:e,send:t})=>e.party.artefacts.map(({artefact:o,name:n,charges:a,most:s})=>r`<div key=${o} class="row">
      <h3 class="grow">${n}<small>Charges: ${a} of ${s}</small></h3>
      <${G} of=${n} label="Use a charge" disabled=${!a} onClick=${()=>t("use_artefact",{artefact:o})} />
    </div>`),Va=({view:{party:{artefacts:e}},send:t})=>r`<${j} title="Artefacts">
  <${U} submit="Add the artefact"
    onSave=${o=>t("add_artefact",{artefact:ge(),...o})}
    fields=${[V("name","Artefact's name"),B("most","Most charges",3,k("add_artefact","most")),B("charges","Charges now","",k("add_artefact","charges"),{required:!1,placeholder:"Full"})]} />
  ${e.map(({artefact:o,name:n})=>r`<${P} key=${o} label="Remove ${n}" class="danger"
      question="Stop tracking ${n}?" yes="Remove it" onConfirm=${()=>t("remove_artefact",{artefact:o})} />`)}
<//>`;function ln(e){let{view:{party:t},send:o}=e;return r`<${v} title="Party Tension" class="economy"
    aside=${r`<${Ie} kind="tension" label="Tension" count=${t.tension} />`}>
    <div class="pairs" role="group" aria-label="Gain a point">
      ${t.reasons.map(n=>r`<${f} class="reason" onClick=${()=>o("gain_tension",{reason:n})}><b>+1</b> ${n}<//>`)}
    </div>
    <${ja} ...${e} />
    ${t.interlude&&r`<${Ga} ...${e} />`}
    <${Da} ...${e} />
    <${Ka} ...${e} />
    <div>
      <${Ha} ...${e} />
      ${!t.interlude&&r`<${qa} ...${e} />`}
      <${Ua} ...${e} />
      <${Va} ...${e} />
      <${j} title="Gain for another reason">
        <${U} submit="Gain" onSave=${n=>o("gain_tension",n)} fields=${[V("reason","Reason","",{...k("gain_tension","reason"),required:!1}),B("amount","Tension gained",1,k("gain_tension","amount"))]} />
      <//>
      <${j} title="Count, reasons and activities">
        <${U} submit="Save party Tension" onSave=${(n,a)=>o("configure_party_tension",a)}
          fields=${[jo("reasons","Reasons, one a line",t.reasons),jo("activities","Usual activities, one a line",t.activities),B("tension","The party has",t.tension,k("configure_party_tension","tension"))]} />
      <//>
    </div>
  <//>`}var Ci=k("pass_time","minutes").max;function Ti({held:e,send:t}){let{values:o,bind:n}=O({count:2}),a=Number(o.count),s=l=>i=>i.target.form.reportValidity()&&t(l,{count:a});return r`<${E} class="row fields" onSubmit=${()=>t("add",{count:a})}>
    <${x} label="How many dice">
      <input type="number" inputmode="numeric" required ...${k("add","count")} ...${n("count")} />
    <//>
    <${f} type="submit" disabled=${e}>Add ${K(a)}<//>
    <${f} disabled=${e} onClick=${s("add_and_roll")} aria-label="Add ${K(a)} and roll">and roll<//>
  <//>`}function Ei(e,t){let o=Ct[t],n=Math.ceil(e%(ue*o)/o);return[e>=ue*o&&"one roll",n>0&&K(n)].filter(Boolean).join(", ")}function Ai({scale:e,held:t,send:o}){let{values:n,bind:a}=O({amount:30,unit:"minutes"}),s=oe[n.unit],l=n.amount*s;return r`<${E} class="row fields" onSubmit=${()=>o("pass_time",{minutes:l})}>
    <${x} label="How long">
      <input type="number" inputmode="numeric" required min="1" max=${Math.floor(Ci/s)} ...${a("amount")} />
    <//>
    <${x} label="Counted in">
      <select ...${a("unit")}>${Object.keys(oe).map(i=>r`<option>${i}</option>`)}</select>
    <//>
    <${$e} type="submit" disabled=${t} caption=${Ei(l,e)}>Pass<//>
  <//>`}function Oi({scale:e,held:t,send:o}){let{values:n,bind:a}=O({count:3}),s=Number(n.count);return r`<${E} class="row fields" onSubmit=${()=>o("pass_days",{count:s})}>
    <${x} label="How many days">
      <input type="number" inputmode="numeric" required ...${k("pass_days","count")} ...${a("count")} />
    <//>
    <${$e} type="submit" disabled=${t} caption=${e==="days"?K(s):`${D(s,"roll")}, one a day`}>
      Pass ${D(s,"day")}
    <//>
  <//>`}function cn({view:e,send:t}){let{scale:o}=e,n=e.paused||!!e.awaiting,a={scale:o,held:n,send:t};return r`<${v} title="Time passes" class="scene" aside=${e.mode==="clock"&&r`<small>${e.moment}</small>`}>
    ${o&&r`<div class="row taps">
      ${o==="daily"&&r`<${$e} disabled=${n} caption=${K(ue-e.dice)} onClick=${()=>t("until_dawn")}>Until Dawn<//>`}
      ${_s[o].map(({name:s,minutes:l,cost:i})=>r`<${$e} key=${s} disabled=${n} caption=${i}
          onClick=${()=>t("pass_time",{minutes:l})}>${s}<//>`)}
    </div>`}
    <div hidden=${!bs.includes(o)}><${Oi} ...${a} /></div>
    <div hidden=${e.mode!=="time"}><${Ai} ...${a} /></div>
    <${Ti} ...${a} />
  <//>`}function Mi(e){let t=[...e.trim().replace(/\s+/g," ")],o=t.slice(0,Ao).join("");return t.length<=Ao?o:`${o.replace(/ [^ ]*$/,"").replace(/[,;:.]+$/,"")}\u2026`}var un=({headline:e,text:t})=>e===Mi(t)?"":e;var Ya=20,Ja=({headline:e,cause:t,when:o})=>e||`${t}, ${o}`,za=({roll:e,cause:t,when:o})=>JSON.stringify([e.faces,t,o]);function Ni(e,t){let[o]=le(`Complication ${e.id}, last seen`,{item:e}),n=C(!1);return n.current=!t&&za(e)===za(o.item)&&(n.current||e.text===o.item.text),n.current&&(o.item=e),n.current}function Ri({item:e,gone:t,close:o,send:n}){let a=Ni(e,t),{values:s,bind:l}=O({text:e.text,headline:un(e)},`Complication ${e.id}`);return r`<${E} onSubmit=${async()=>await n("edit_complication",{id:e.id,...s})&&o()}>
    <${x} label="Headline">
      <input placeholder="The opening words" ...${k("edit_complication","headline")} ...${l("headline")} />
    <//>
    <${x} label="What goes wrong">
      <textarea ref=${Me()} rows="4" ...${k("edit_complication","text")} ...${l("text")} />
    <//>
    ${t&&r`<p class="error">This one is no longer pending. Undo brings it back.</p>`}
    ${!t&&!a&&r`<p class="error">The one you were editing is no longer pending. Cancel, to see the hit that has its place.</p>`}
    <div class="row even">
      <${f} onClick=${o}>Cancel<//>
      <${f} type="submit" class="primary" disabled=${!a}>Save<//>
    </div>
  <//>`}function Pi({item:e,others:t,send:o}){let[n,a]=_(null),s=t.find(({id:l})=>l===n)??t[0];return r`<div class="row fields">
    <${x} label="Merge with">
      <select value=${s.id} onChange=${l=>a(Number(l.target.value))}>
        ${t.map(l=>r`<option value=${l.id}>${Ja(l)}</option>`)}
      </select>
    <//>
    <${f} onClick=${()=>o("merge_complications",{id:e.id,other:s.id})}>Merge<//>
  </div>`}function Li({item:e,edit:t,view:o,send:n}){let[a,s]=_(!1),{id:l}=e,i=o.pending.filter(c=>c.id!==l);return r`<div class="row even">
      <${f} class="primary" onClick=${()=>n("reveal",{id:l})}>Reveal<//>
      <${f} disabled=${!e.text} onClick=${()=>n("reveal",{id:l,with_text:!0})}>Reveal with text<//>
      <${f} aria-expanded=${a} onClick=${()=>s(!a)}>${a?"Less":"Change"}<//>
    </div>
    ${a&&r`<div class="row even">
        <${f} onClick=${t}>Edit<//>
        <${f} onClick=${()=>n("draw_again",{id:l})}>Draw again<//>
        <${f} class="danger" onClick=${()=>n("dismiss",{id:l})}>Dismiss<//>
      </div>
      ${i.length>0&&r`<${Pi} item=${e} others=${i} send=${n} />`}
      <p class="row"><${Ne} roll=${e.roll} /><small>${e.source&&`Drew ${e.source}`}</small></p>`}`}var Xa=({item:e,blank:t})=>r`<p class="trouble">
  ${un(e)&&r`<b class="headline">${e.headline}</b> `}
  ${e.text||r`<span class="muted">${t}</span>`}
</p>`,Ii=({item:e})=>r`<p class="cause">${e.tier&&r`<b class="tier">${e.tier}</b> `}<small>${e.cause} · ${e.when}</small></p>`,Bi=({item:e})=>r`<div class="revealed" role="group" aria-label="Last revealed">
  <small>Last revealed</small>
  <${Xa} item=${e} blank="It had no text." />
</div>`,Fi=({item:e,send:t})=>r`<div class="row fields dismissed">
  <small class="grow">Dismissed: ${Ja(e)}</small>
  <${f} onClick=${()=>t("bring_back")}>Bring back<//>
</div>`;function Di(e){let{item:t,editing:o}=e;return r`<li class="complication stack ${t.overdue?"overdue":""}">
    ${!o&&r`<${Xa} item=${t} blank="Nothing drawn. Make one up." />`}
    <${Ii} item=${t} />
    ${t.overdue&&r`<p class="nudge">Overdue: it has waited through a clear.</p>`}
    <${o?Ri:Li} ...${e} />
  </li>`}function so({view:e,send:t}){let o=pe(e.pending,c=>c.id,"Complications"),[n,a]=_(Ya),s=e.pending.length,l=e.last_revealed&&r`<${Bi} item=${e.last_revealed} />`,i=e.kept_news.some(({news:c})=>c.kind==="reveal");return r`<${v} class="pending" title="Complications"
    aside=${r`<span role="status">${s>0&&r`<b class="badge">${s} pending</b>`}</span>`}>
    ${i&&l}
    ${o.length===0?r`<p class="muted">None pending.${!l&&" When a roll shows a 1, it waits here until you reveal it."}</p>`:r`<ul class="rows">
          ${o.filter((c,u)=>u<n||c.editing).map(c=>r`<${Di} ...${c} view=${e} send=${t} />`)}
        </ul>`}
    ${s>n&&r`<${f} onClick=${()=>a(n+Ya)}>Show more<//>`}
    ${e.dismissed&&r`<${Fi} item=${e.dismissed} send=${t} />`}
    ${!i&&l}
  <//>`}var ve="/api/gm/tables",ye=e=>`${ve}/${encodeURIComponent(e)}`;function ao(e){let t=new Map;for(let{name:n}of e)t.set(n,(t.get(n)??0)+1);let o=n=>t.get(n.name)>1&&!n.built_in?`${n.name} (${n.table})`:n.name;return new Map(e.map(n=>[n.table,o(n)]))}function Be(){let[e,t]=_(0),[o,n]=_(),a=C(Promise.resolve());function s(l){return t(i=>i+1),a.current=a.current.then(()=>(n(),l())).catch(i=>n(i.message)).then(()=>t(i=>i-1)),a.current}return{busy:e>0,problem:o,run:s}}var Fe=({text:e})=>e&&r`<p class="error" role="alert">${e}</p>`,ro=({warnings:e})=>e.length>0&&r`<ul class="tables-warnings" aria-label="Warnings" tabindex="0">
    ${e.map(t=>r`<li>${t}</li>`)}
  </ul>`;function it({count:e,size:t,page:o,onPage:n}){let a=Math.ceil(e/t);if(a<2)return null;let s=i=>`Rows ${i*t+1}\u2013${Math.min(e,(i+1)*t)}`,l=(i,c,u)=>{let m=u<0||u>=a;return r`<button type="button" class="button" aria-label=${i} aria-disabled=${m}
      onClick=${()=>m||n(u)}>${c}</button>`};return r`<div class="tables-pager">
    ${l("Earlier rows","\u2039",o-1)}
    <select aria-label="Rows shown" value=${o} onChange=${i=>n(Number(i.target.value))}>
      ${Array.from({length:a},(i,c)=>r`<option value=${c}>${s(c)}</option>`)}
    </select>
    ${l("Later rows","\u203A",o+1)}
  </div>`}function De(e){let t=C(null);return T(()=>{let o=t.current&&e.current?.querySelector(t.current);o&&(t.current=null,o.focus())}),o=>t.current=o}function Za(e,t){let[o,n]=_(()=>{try{return JSON.parse(sessionStorage.getItem(e))??t}catch{return t}}),a=C();return a.current=o,T(()=>{function s(){try{sessionStorage.removeItem(e),sessionStorage.setItem(e,JSON.stringify(a.current))}catch{}}return document.addEventListener("visibilitychange",s),()=>{document.removeEventListener("visibilitychange",s),s()}},[e]),[o,n]}var ct={...Object.fromEntries([...Ge.clock].reverse().map(e=>[e,`${Pt(e)} clock`])),pool:qe.pool,...Object.fromEntries(Ge.time.map(e=>[e,`${qe.time}, ${e}`]))},lo=e=>e.scale??(e.mode==="pool"?"pool":null);function mn({label:e,title:t,table:o,onChoose:n}){let a=o&&!t.has(o);async function s({target:i}){await n(i.value||null)===null&&(i.value=o??"")}let l=a&&r`<span class="error">Its table was deleted. Choose another.</span>`;return r`<${x} label=${e} hint=${l}>
    <select value=${o??""} onChange=${s}>
      <option value="">No table</option>
      ${a&&r`<option value=${o} disabled>${o} (deleted)</option>`}
      ${[...t].map(([i,c])=>r`<option key=${i} value=${i}>${c}</option>`)}
    </select>
  <//>`}var Qa=e=>r`<${x} label="Tied to">
  <select ...${e}>
    <option value="">Any clock</option>
    ${Object.entries(ct).map(([t,o])=>r`<option value=${t}>${o}</option>`)}
  </select>
<//>`;function Ui({name:e,place:t,title:o,send:n}){let a=C();function s(){let[i,c]=[...a.current.querySelectorAll("select")].map(u=>u.value||null);return n("save_place",{name:e,table:i,scale:c})}let l=async({target:i})=>await s()||(i.value=t.scale??"");return r`<li>
    <div class="row fields" role="group" aria-label=${e} ref=${a}>
      <${mn} label=${e} title=${o} table=${t.table} onChoose=${s} />
      <${Qa} value=${t.scale??""} onChange=${l} />
      <${P} label="✕" aria-label=${`Remove ${e}`} question=${`Remove the place ${e}?`}
        yes="Remove" onConfirm=${()=>n("remove_place",{name:e})} />
    </div>
  </li>`}function Wi({view:e,send:t,title:o}){let n=O({name:"",table:e.library[0].table,scale:lo(e)??""},"new place");async function a(){let{table:s,scale:l}=n.values,i=n.values.name.trim();if(Object.hasOwn(e.places,i))return R(`${i} is a place already. Choose another name.`);await t("save_place",{name:i,table:s||null,scale:l||null})&&n.forget()}return r`<${E} aria-label="Add a place" onSubmit=${a}>
    <${x} label="New place"><input required maxlength=${M} ...${n.bind("name")} /><//>
    <div class="pairs">
      <${mn} label="Its table" title=${o} table=${n.values.table} onChoose=${s=>n.set("table",s??"")} />
      <${Qa} ...${n.bind("scale")} />
    </div>
    <button class="button">Add place</button>
  <//>`}function ji(e,t){return t.has(e)?r`A hit now draws from <b>${t.get(e)}</b>.`:e?r`<span class="error">A hit now draws nothing: the table “${e}” was deleted.</span>`:"A hit now draws from no table, so you make up its text."}function dn({view:e,send:t}){let o=ao(e.library),n=Object.entries(e.places),a=Object.entries({...Ke,...e.places}).filter(([,l])=>!l.scale||l.scale===lo(e));async function s({target:l}){await t("set_place",{name:l.value||null})||(l.value=e.place??"")}return r`<${v} title="Places">
      <${x} label="Where the party is">
        <select value=${e.place??""} onChange=${s}>
          <option value="">No named place</option>
          ${a.map(([l])=>r`<option key=${l} value=${l}>${l}</option>`)}
        </select>
      <//>
      <p role="status">${ji(e.table,o)}</p>
      ${n.length>0&&r`<ul class="rows">
        ${n.map(([l,i])=>r`<${Ui} key=${l} ...${{name:l,place:i,title:o,send:t}} />`)}
      </ul>`}
      <${Wi} view=${e} send=${t} title=${o} />
    <//>
    <${v} title="Tables by scale">
      <p class="muted">For when the party is in no named place.</p>
      <div class="pairs tables-scales">
        ${Object.entries(ct).map(([l,i])=>r`<${mn} label=${i} title=${o}
          table=${e.scale_tables[l]} onChoose=${c=>t("choose_table",{scale:l,table:c})} />`)}
      </div>
    <//>`}var Ue=340,Hi=190,qi=26;function er({plan:{drawing:e,start_mm:t,floats:o}}){let n=e.vessel.at(-1),a=Math.max(e.vessel_height,e.boat_bottom+e.boat_height),s=Math.min((Ue-20)/(2*n),Hi/a),l=$=>Ue/2+$*s,i=$=>8+(a-$)*s,c=($,h,b)=>{let y=w=>$.map((g,S)=>`${l(w*g)},${i(b+h*S/($.length-1))}`);return[...y(-1).reverse(),...y(1)].join(" ")},u=c(e.vessel,e.vessel_height,0),m=c(e.boat,e.boat_height,e.boat_bottom),p=o?"afloat":e.swamped?"under water":"on the bottom",d=i(0)+14;return r`<svg class="plan-drawing" viewBox="0 0 ${Ue} ${d+qi-6}" role="img"
    aria-label="The Vessel, filled to ${e.fill_label}, with the Boat ${p}">
    <clipPath id="plan-vessel"><polygon points=${u} /></clipPath>
    <g clip-path="url(#plan-vessel)">
      <rect class="plan-water" y=${i(e.level)} width=${Ue} height=${e.level*s} />
      <path class="plan-surface" d="M0 ${i(e.level)}H${Ue}" />
    </g>
    <polyline class="plan-boat ${e.swamped?"swamped":""}" points=${m} />
    <polyline class="plan-vessel" points=${u} />
    <path class="plan-fill" d="M${l(-n)} ${i(t)}H${l(n)}" />
    <path class="plan-rule" d="M${l(-n)} ${d-4}v8m0-4H${l(n)}m0-4v8" />
    <text x="10" y=${d+18}>${e.width_label} across</text>
    <text class="plan-fill-label" x=${Ue-10} y=${d+18}>- - fill to ${e.fill_label}, Boat out</text>
  </svg>`}var Gi=[["metric","Metric"],["inches","Inches"]],Ki={metric:{vessel:"24 \xD7 11 cm",boat:"15 \xD7 7 cm",boat_mass:"400 g",stone:"8 g",pour:"30 ml"},inches:{vessel:"9.5 \xD7 4.5 in",boat:"6 \xD7 2.75 in",boat_mass:"14 oz",stone:"0.28 oz",pour:"1 fl oz"}},pn={...ks,stones:"",units:"metric"};function Vi(){let e=ae("planner");return Object.fromEntries(Object.entries(pn).map(([t,o])=>[t,e?.[t]??o]))}var tr=e=>({...e,players:Number(e.players||pn.players),resolve:Number(e.resolve||pn.resolve),stones:e.stones===""?null:Number(e.stones)});function Yi({values:e,set:t}){let o=l=>({value:e[l],onInput:({target:i})=>t({[l]:i.value})}),n=(l,i,c)=>r`<${x} label=${i}>
    <input maxlength="40" autocapitalize="off" autocomplete="off" placeholder=${Ki[e.units][l]}
      ...${c} ...${o(l)} />
  <//>`,a=(l,i,{min:c,max:u},m)=>n(l,i,{type:"number",inputmode:"numeric",min:c,max:u,placeholder:m}),s=(l,i)=>r`<${x} label=${i}>
    <select ...${o(l)}>${xs.map(c=>r`<option>${c}</option>`)}</select>
  <//>`;return r`
    <${z} label="Units" options=${Gi} value=${e.units} onChoose=${l=>t({units:l})} />
    <div class="pairs">
      ${n("vessel","Vessel: rim \xD7 height",{required:!0})}${s("vessel_shape","Vessel\u2019s shape")}
      ${n("boat","Boat: rim \xD7 height",{required:!0})}${s("boat_shape","Boat\u2019s shape")}
      ${n("boat_mass","Boat\u2019s mass",{required:!0})}
      ${n("length","Wanted length",{placeholder:"40 Tests, or 3 h"})}
    </div>
    <details class="plan-more">
      <summary>Water, stones and players</summary>
      <div class="stack">
        <div class="pairs">
          ${n("stone","One stone")}${n("pour","One pour")}
          ${n("fill","Fill to",{placeholder:"by the rules"})}${a("players","Players",{min:1,...k("start_overflow","players")})}
          ${a("stones","Stones each",k("Entrant","stones"),"enough")}${n("glass","Each glass",{placeholder:"enough"})}
          ${a("resolve","Resolve Tests, %",{min:0,max:100})}
        </div>
        <${I} label="Salt water" on=${e.salt} onChange=${l=>t({salt:l})} />
        <${I} label="Touching bottom counts as sunk" on=${e.aground_sinks}
          onChange=${l=>t({aground_sinks:l})} />
      </div>
    </details>`}function $n({view:e,send:t}){let[o,n]=_(Vi),[a,s]=_({}),l=C();T(()=>{re("planner",o)},[o]);async function i(h){n(l.current=h);let b=await Z("/api/gm/overflow/plan",tr(h)).then(y=>({plan:y,asked:h}),({message:y})=>({error:y}));l.current===h&&s(b)}let{plan:c,error:u,asked:m}=a,p=m!==o;function d(){let{fill:h,stone:b,pour:y,salt:w}=c.change;return i({...o,fill:h,stone:b,pour:y,salt:w,stones:"",glass:""})}async function $(){let h=re("bowls",c.bowls);re("deal",{players:tr(m).players,stones:c.stones_each}),e.overflow&&!e.overflow.ended?await t("set_bowls",{bowls:c.bowls})&&R("The gauges now count against these bowls."):R(h?"The next game will use these bowls and stones.":"This browser stores nothing. Start the game, then press again.")}return r`<${v} title="Planner">
    <${E} onSubmit=${()=>i(o)}>
      <${Yi} values=${o} set=${h=>n(b=>({...b,...h}))} />
      <${f} type="submit" class=${p?"primary":""}>Work it out<//>
    <//>
    ${u&&r`<p class="error" role="alert">${u}</p>`}
    <div class="stack plan" aria-live="polite" hidden=${!c}>
      ${c&&r`${p&&r`<p class="muted">This is the plan from before your changes.</p>`}
        <${er} plan=${c} />
        <dl>${c.facts.map(([h,b])=>r`<div><dt>${h}</dt><dd>${b}</dd></div>`)}</dl>
        ${c.advice.map(h=>r`<p class="plan-advice">${h}</p>`)}
        <div class="row even">
          ${c.change&&r`<${f} disabled=${p} onClick=${d}>Try the advice<//>`}
          ${c.bowls&&r`<${f} class="primary" disabled=${p} onClick=${$}>Use these bowls<//>`}
        </div>
        <p class="muted">An estimate: it takes the walls as thin, every stone and pour as alike, and no one as clumsy.</p>`}
    </div>
  <//>`}var zi={dice:"die",minutes:"minute",hours:"hour",days:"day",weeks:"week"},Ji={name:"",amount:1,unit:"hours",light:!1};function or({item:e,gone:t,close:o,send:n}){let{values:a,bind:s,set:l}=O(e,`preset ${e.preset}`),i=()=>({preset:e.preset,name:a.name.trim(),light:a.light,...at(a)}),c=async()=>await n("remove_preset",{preset:e.preset})&&o();return r`<${E} aria-label=${e.name?`Edit the preset ${e.name}`:"New preset"}
    onSubmit=${async()=>await n("save_preset",i())&&o()}>
    <${st} bind=${s} label="Preset's name" focus=${Me()} />
    <${I} label="A light" on=${a.light} onChange=${u=>l("light",u)} />
    <div class="row even">
      ${!t&&r`<${f} class="danger" onClick=${c}>Remove<//>`}
      <${f} onClick=${o}>Cancel<//><${f} type="submit" class="primary">Save<//>
    </div>
  <//>`}var Xi=({item:e,edit:t})=>r`<div class="row">
  <p class="grow"><${Go} item=${e} /> <small>${D(e.amount,zi[e.unit],e.unit)}</small></p>
  <${f} aria-label="Edit the preset ${e.name}" onClick=${t}>Edit<//>
</div>`;function fn({view:e,send:t}){let o=Object.entries(e.presets).map(([i,c])=>({preset:i,...c})),n=pe(o,i=>i.preset,"presets"),[a,s]=le("new preset",null),l=()=>s({...Ji,preset:`p${ie().slice(0,8)}`});return r`<${v} title="Presets">
    <small>Each starts in one tap on Play. The first heads the box's scene list.</small>
    ${n.length>0&&r`<ul class="rows">
      ${n.map(i=>r`<li key=${i.key}><${i.editing?or:Xi} ...${i} send=${t} /></li>`)}
    </ul>`}
    ${a?r`<${or} item=${a} gone close=${()=>s(null)} send=${t} />`:r`<${f} onClick=${l}>Add a preset<//>`}
  <//>`}var Zi=3,hn=e=>k("spend_points",e),_n=e=>r`<span class="captioned"><${Ie} ...${e} /><small aria-hidden="true">${e.label}</small></span>`;function Qi({who:e,groups:t,limits:o,send:n,spend:a}){let{character:s}=e,l=Object.keys(e.special).filter(p=>e.special[p]).map(p=>[p,p]),i=t.map(p=>[p.group,p.name]),{least_per_move:c,most_per_move:u}=o,m=p=>d=>n(p,{character:s,...d});return r`<${j} title="More for ${e.name}">
    <${U} of=${s} submit="Ready these" onSave=${m("ready_points")} fields=${[B("amount","Points to ready",c,{min:c,max:u}),i.length&&ne("group","Into",[["","Their own pool"],...i]),V("purpose","Only for a purpose","",{required:!1,placeholder:"Damage, movement\u2026"})]} />
    <${U} of=${s} submit="Spend these" onSave=${p=>a({character:s,...p})} fields=${[B("own","Own points",0,hn("own"),{wide:!0}),...i.length?[B("shared","Group points",0,hn("shared")),ne("group","From",i)]:[],...l.length?[B("special","Specialised points",0,hn("special")),ne("purpose","For",[["","No purpose"],...l])]:[],ee("roll","Roll action dice",!0)]} />
    <h3>Experience: ${e.experience}</h3>
    <${U} of=${s} submit="Award experience" onSave=${m("award_experience")}
      fields=${[B("amount","Experience earned",1,k("award_experience","amount"))]} />
    <${U} of=${s} submit="Ready experience" onSave=${m("ready_experience")} fields=${[V("aspect","Aspect","",{wide:!1,placeholder:"Skills"}),B("amount","Experience to ready",1,k("ready_experience","amount"))]} />
    ${Object.entries(e.aspects).map(([p,d])=>r`<${U} of=${s} key=${p} submit="Spend on ${p}"
        fields=${[B("amount",`${p}: ${d} readied`,d,{min:1,max:d})]}
        onSave=${({amount:$})=>m("spend_experience")({aspect:p,amount:$})} />`)}
  <//>`}function nr({who:e,view:t,send:o,spend:n}){let{character:a,name:s}=e,{round:l,limits:i}=t.ready_pools,c=i.least_per_move,u=t.groups.filter($=>$.members.includes(a)),m=Object.entries(e.special).filter(([,$])=>$),p=($,h)=>r`<${G} of=${s} label=${$} disabled=${e.moved||e.points<c}
    onClick=${()=>o("ready_points",{character:a,amount:c,...h})} />`,d=($,h)=>r`<${G} of=${s} label=${$} class="spend" onClick=${()=>n({character:a,...h})} />`;return r`<li class="stack" aria-label=${s}>
    <div class="row">
      <h3 class="grow">${s}${!e.shown&&r`<small>Hidden from players</small>`}</h3>
      <${_n} kind="total" label="Total" count=${e.points} />
      <${_n} kind="ready" label="Ready" count=${e.ready} />
      ${m.map(([$,h])=>r`<${_n} kind="ready" label=${$} count=${h} />`)}
    </div>
    ${l>0&&r`<div class="row">
      ${p("Ready")}
      ${u.map($=>p(`Ready in ${$.name}`,{group:$.group}))}
      ${m.map(([$])=>p(`Ready for ${$}`,{purpose:$}))}
      ${Yt(Math.min(e.ready,i.spend_cap,Zi)).map($=>d(`Spend ${$}`,{own:$}))}
      ${m.map(([$])=>d(`Spend 1 on ${$}`,{purpose:$,special:1}))}
    </div>`}
    <${Qi} who=${e} groups=${u} limits=${i} send=${o} spend=${n} />
  </li>`}var ec=Et.map(e=>[e,`${/^[aeiou]/.test(e)?"An":"A"} ${e}`]);function tc({pool:e,spender:t,view:o,send:n,spend:a}){let{group:s}=e,l=Q(o,t),i=e.asks[t],c=e.consents[t]??{},u=e.members.filter($=>$!==t),m=u.filter($=>!c[$]),p=($,h)=>n("consent",{group:s,character:$,spender:t,given:h,amount:i}),d=$=>n("ask_consent",{group:s,character:t,amount:$});return r`<div class="stack waiting" role="group" aria-label="${l}'s request">
    <div class="row">
      <b class="grow">${l} asks for ${i}</b>
      ${i<Math.min(e.ready,o.ready_pools.limits.spend_cap)&&r`<${G} of=${l} label="One more" onClick=${()=>d(i+1)} />`}
      <${G} of=${l} label="Withdraw" onClick=${()=>d(0)} />
    </div>
    ${u.map($=>r`<div class="row">
        <span class="grow">${Q(o,$)}</span>
        ${[["Agrees",!0],["Refuses",!1]].map(([h,b])=>r`<${G} of=${Q(o,$)} label=${h}
            aria-pressed=${c[$]===b} onClick=${()=>p($,b)} />`)}
      </div>`)}
    <div class="row even">
      ${u.length>1&&r`<${G} of=${l} label="All agree" disabled=${!m.length}
        onClick=${()=>m.forEach($=>p($,!0))} />`}
      <${G} of=${l} label="Spend ${i} from ${e.name}" class="primary" disabled=${m.length>0}
        onClick=${()=>a({character:t,group:s,shared:i})} />
    </div>
  </div>`}function sr({pool:e,view:t,send:o,spend:n}){let{group:a,name:s}=e;return r`<li class="stack" aria-label=${s}>
    <div class="row">
      <h3 class="grow">${s}<small>${e.members.map(l=>Q(t,l)).join(", ")} · for the ${e.lasts}</small></h3>
      <${Ie} kind="group" label="Group" count=${e.ready} />
    </div>
    <div class="row">
      ${e.members.filter(l=>e.ready&&!e.asks[l]).map(l=>r`<${G} of=${s} label="${Q(t,l)} asks"
          onClick=${()=>o("ask_consent",{group:a,character:l})} />`)}
    </div>
    ${Object.keys(e.asks).map(l=>r`<${tc} key=${l} pool=${e} spender=${l} view=${t} send=${o} spend=${n} />`)}
    <${j} title="More for ${s}">
      <${P} label="Remove the pool" class="danger" question="Remove ${s}? Its points are lost."
        yes="Remove it" onConfirm=${()=>o("remove_group_pool",{group:a})} />
    <//>
  </li>`}function ar({view:e,send:t}){function o({name:n,lasts:a,...s}){let l=e.characters.map(i=>i.character).filter(i=>s[`in ${i}`]);return l.length?t("add_group_pool",{group:ge(),name:n,lasts:a,members:l}):void R("Tick at least one member.")}return r`<${j} title="New group pool">
    <${U} submit="Open the pool" onSave=${o} fields=${[V("name","Pool's name","",{wide:!1}),ne("lasts","Lasts for",ec),...e.characters.map(n=>ee(`in ${n.character}`,n.name,n.side==="party"))]} />
  <//>`}var oc=Et.filter(e=>e!=="conflict"),nc={least_per_move:"Least per move",most_per_move:"Most per move",spend_cap:"Most in one spend",per_adventure:"Points per adventure",capacity:"Capacity (0: no limit)"};function bn({view:e,send:t}){let{round:o,limits:n}=e.ready_pools,[a,s]=zt(e,"spend");async function l(c){let u=await t("spend_points",c),m=u?.rolls[0];if(m&&!e.characters.find(p=>p.character===c.character).shown){let p=m.faces.reduce((d,$)=>d+$);s({roll:m,text:`${Q(e,c.character)}, unseen: +${p}`})}return u}let i={view:e,send:t,spend:l};return r`<${v} title="Ready Pools" class="economy" aside=${o>0&&r`<b>Round ${o}</b>`}>
    <div class="row even">
      ${o?r`<${f} key="next" class="primary" onClick=${()=>t("next_round")}>Next round<//>
            <${P} label="End the conflict" yes="End it" onConfirm=${()=>t("end_conflict")}
              question="End the conflict? Personal points go back to their totals." />`:r`<${f} key="start" class="primary" onClick=${()=>t("start_conflict")}>Start a conflict<//>`}
    </div>
    ${!e.characters.length&&r`<p class="muted">Add someone under Characters to give them a pool.</p>`}
    <ul class="rows">
      ${e.characters.map(c=>r`<${nr} key=${c.character} who=${c} ...${i} />`)}
      ${e.groups.map(c=>r`<${sr} key="group ${c.group}" pool=${c} ...${i} />`)}
    </ul>
    <${Jt} latest=${a} />
    <div>
      <${ar} view=${e} send=${t} />
      <${j} title="End a scene, subplot or adventure">
        <div class="row even">
          ${oc.map(c=>r`<${P} label="End the ${c}" yes="End it"
              question="End the ${c}? Group pools that last no longer lose their points."
              onConfirm=${()=>t("end_period",{period:c})} />`)}
        </div>
      <//>
      <${j} title="Limits">
        <${U} submit="Save the limits" onSave=${(c,u)=>t("configure_ready_pools",u)}
          fields=${Object.entries(nc).map(([c,u])=>B(c,u,n[c],k("configure_ready_pools",c)))} />
      <//>
    </div>
  <//>`}var rr=Object.keys(Eo),sc={"The four actions":["Add a die when the party spends time. Several characters busy at once cost only one.","Roll when they take a risk. The dice go back in; an empty pool rolls one die.","Add and roll when a deed is both slow and rash.","A sixth die clears the pool: all six are rolled, and it empties.","Our house rule: Clear does the same with fewer dice, to end a stretch early."],Complications:["However many 1s a roll shows, it brings one Complication.","A good one is a nuisance with a price. Reveal it soon, while players can still tie it to what they did.","Leave the dice alone in fights, chases and negotiations. Pause, a house rule of ours, holds them still."],"Tension Clock":["Daily is six Watches from dawn. Delve is about an hour of close exploring.","Every roll is secret, and time is told in loose words.","Our house rules: each clock keeps its dice when you switch, and four Delve hours move the day on a Watch. The last three Watches' names are ours too."],"Tension Pool and Time Pool":["The Tension Pool keeps no time. On the Time Pool a die is ten minutes, four hours or a day.","A span as long as a full pool, or longer, is one roll of six. Changing scale clears the pool.","Each clear takes a full pool's time off an effect. Our house rule: one may count dice instead, and each die takes its own time off.","Our house rules: both roll in the open. A change to a larger scale clears too, and no change of scale moves the day or the hour."]};function gn(){return r`<${v} title="Rules in brief">
    <table class="chances">
      <caption>The chance of a Complication, by dice rolled</caption>
      <thead><tr>${rr.map(e=>r`<th scope="col">${e}</th>`)}</tr></thead>
      <tbody><tr>${rr.map(e=>r`<td>${Eo[e].toFixed(1)}%</td>`)}</tr></tbody>
    </table>
    <div class="topics">
      ${Object.entries(sc).map(([e,t],o)=>r`<details open=${o===0}>
          <summary>${e}</summary>
          <ul>${t.map(n=>r`<li>${n}</li>`)}</ul>
        </details>`)}
    </div>
    <small>The Pool, the Time Pool and the Clock are The Angry GM's.</small>
  <//>`}var io=30,ac=3,rc=12,[lc,vn,ut,mt,ic,yn]=[340,190,38,334,34,170];function cc(e,t){let o=10**Math.floor(Math.log10((t-e)/4)),n=o*[1,2,5,10].find(s=>(t-e)/(o*s)<=4.5),a=Math.ceil(e/n);return Array.from({length:Math.floor(t/n)-a+1},(s,l)=>(a+l)*n)}function lr({kind:e,grams:t}){return e==="bump"?e:`${e} ${t<0?"\u2212":"+"}${Math.abs(t).toFixed(1)} g`}function ir({points:e,marks:t,empty:o,stale:n}){if(!e.length)return r`<p class="sensor-plot blank muted">${o}</p>`;let[a,s]=e.at(-1),l=e.filter(([g])=>g>=a-io),i=l.map(([,g])=>g),[c,u]=[Math.min(...i),Math.max(...i)],m=Math.max(u-c,rc)*.56,[p,d]=[(c+u)/2-m,(c+u)/2+m],$=g=>Math.max(ut,mt-(a-g)/io*(mt-ut)),h=g=>yn-(g-p)/(d-p)*(yn-ic),b=l.map(([g,S],A)=>`${A&&g-l[A-1][0]<ac?"L":"M"}${$(g).toFixed(1)} ${h(S).toFixed(1)}`),y=t.filter(g=>g.end_s>=a-io),w=[`The weight is ${s.toFixed(0)} g`,...y.map(lr)].join("; ");return r`<svg class="sensor-plot ${n?"stale":""}" viewBox="0 0 ${lc} ${vn}" role="img" aria-label=${w}>
    ${cc(p,d).map(g=>r`<path class="grid" d="M${ut} ${h(g)}H${mt}" />
        <text x=${ut-4} y=${h(g)+3} text-anchor="end">${g} g</text>`)}
    ${y.map(g=>{let[S,A]=[$(g.start_s),12+t.indexOf(g)%2*13];return r`<g class="mark ${g.kind}">
        <rect x=${S} y=${A+4} width=${Math.max($(g.end_s)-S,2)} height=${yn-A-4} />
        <text x=${Math.min(S,mt-38)} y=${A} text-anchor="middle">${lr(g)}</text>
      </g>`})}
    <path class="weight" d=${b.join("")} />
    <text x=${ut} y=${vn-6}>${io} s ago</text>
    <text x=${mt} y=${vn-6} text-anchor="end">${n?"last seen":"now"}</text>
  </svg>`}var wn="/api/gm/traces";function cr({recording:e,note:t,send:o}){let[n,a]=_(null);T(()=>{X(wn).then(a,()=>{})},[e]);let s=i=>be(`${wn}/${i}`).then(a,c=>R(c.message)),l=n&&`Up to ${n.most_traces} traces of ${n.most_bytes/1e6} MB each.`;return r`<${I} label="Record a trace" hint=${l} on=${e} onChange=${i=>o("record_trace",{on:i})} />
    ${t&&r`<p class="error" role="alert">${t}</p>`}
    ${n?.traces.length>0&&r`<ul class="rows">
      ${n.traces.map(({name:i,size:c},u)=>r`<li key=${i} class="row">
          <p class="grow">${i}<small>${e&&!u?"Recording":`${Math.ceil(c/1e3)} kB`}</small></p>
          <a class="button" href="${wn}/${i}" download aria-label="Download ${i}">Download</a>
          <${P} label="Delete" aria-label="Delete ${i}" question="Delete ${i} for good?" onConfirm=${()=>s(i)} />
        </li>`)}
    </ul>`}`}var uc={off:"Off",searching:"Searching",connected:"Connected"},ur={empty:1,weighing_empty:1,loaded:2,weighing_loaded:2},mc={points:[],marks:[],diagnostic:{}},dc=.5;function pc(e){let[t,o]=_(mc);return T(()=>{let n=null,a=!1,s=({since_s:c,points:u,...m})=>o(p=>{let d=u[0]?.[0]??1/0,$=c===null?[]:p.points.filter(([h])=>h>=c&&h<d);return{...m,points:[...$,...u]}});function l(){a&&!document.hidden?n??=Dt("/api/gm/scale/live",{onMessage:s,probe:"/api/gm/state"}):n=void n?.close()}let i=new IntersectionObserver(c=>{a=c.at(-1).isIntersecting,l()});return i.observe(e.current),document.addEventListener("visibilitychange",l),()=>{i.disconnect(),document.removeEventListener("visibilitychange",l),n?.close()}},[]),t}function $c({sensed:e,noise_g:t,noise_counts:o,counts_per_gram:n,load_g:a}){let s=t>dc?"may miss small stones":"quiet",l=t!=null?[`${t.toFixed(2)} g`,s]:[o!=null?`${o} counts`:"\u2026"],i=n?[`${Math.abs(n).toFixed(1)}`,n<0?"counts/g; reversed, and allowed for":"counts/g"]:[e.calibrated?"Grams":"Uncalibrated"],c=e.tray_wet?"Tray wet":e.brimming?"Brimming":"Not brimming",u={Noise:l,Cell:i,Water:[c,a!=null&&`${a} g in the Vessel`]};return r`<dl class="sensor-facts">
    ${Object.entries(u).map(([m,[p,d]])=>r`<div><dt>${m}</dt><dd>${p}${d&&r`<small>${d}</small>`}</dd></div>`)}
  </dl>`}function fc({sensed:{calibrating:e,calibrated:t},send:o}){let{values:n,bind:a}=O({grams:500});if(!e)return r`<${E} onSubmit=${()=>o("calibrate",{action:"begin",grams:Number(n.grams)})}>
      <div class="row fields">
        <${x} label="Water to calibrate with (ml)">
          <input type="number" inputmode="decimal" required ...${k("calibrate","grams")} step="any" ...${a("grams")} />
        <//>
        <${f} type="submit" class=${t?"":"primary"}>Calibrate<//>
      </div>
    <//>`;let{step:s,text:l}=e,i=c=>()=>o("calibrate",{action:c});return r`<div class="sensor-guide stack">
    ${ur[s]&&r`<small>Calibration, step ${ur[s]} of 2</small>`}
    <p role="status" class=${s==="failed"?"error":""}>${l}</p>
    <div class="row even">
      ${s!=="done"&&r`<${f} onClick=${i("cancel")}>Cancel<//>`}
      <${f} class="primary" disabled=${s.startsWith("weighing")} onClick=${i("next")}>
        ${{done:"Done",failed:"Try again"}[s]??"Next"}
      <//>
    </div>
  </div>`}function xn({view:{sensed:e},send:t}){let o=C(),{points:n,marks:a,diagnostic:s}=pc(o),l=e.link==="connected",i=r`<span class="sensor-link ${e.link}">${uc[e.link]}</span>`,c=l&&!e.calibrated?"Calibrate to see the weight.":"No weight yet.";return r`<${v} title="Weight sensor" aside=${i}>
    <div ref=${o} class="stack">
      ${s.why&&r`<p class="muted">${s.why}</p>`}
      ${e.trouble&&r`<p class="error" role="alert">${e.trouble}</p>`}
      <${ir} points=${n} marks=${a} empty=${c} stale=${!l} />
      ${l&&r`<${$c} sensed=${e} ...${s} />`}
      <${fc} sensed=${e} send=${t} />
      <${cr} recording=${e.recording} note=${s.trace_note} send=${t} />
    </div>
  <//>`}var hc=[["off","Off"],["faces","Ask the faces"],["any_one","Ask \u201Cany 1?\u201D"]],_c=[["roll_twice","Roll twice","When Add and roll puts in the sixth die"],["show_torch","Show the torch on Delve","Turn it off outdoors"],["delve_moves_day","Delving moves the day on","One Watch for every four hours"]];function kn({view:e,send:t}){return r`<${v} title="House rules">
    <${z} label="Real dice" options=${hc} value=${e.options.real_dice}
      onChoose=${o=>o!==e.options.real_dice&&t("configure",{real_dice:o})} />
    ${_c.map(([o,n,a])=>r`<${I} label=${n} hint=${a} on=${e.options[o]}
        onChange=${s=>t("configure",{[o]:s})} />`)}
    <${I} label="Ready Pools" hint="Points are readied before they are spent" on=${e.ready_pools.on}
      onChange=${o=>t("configure_ready_pools",{on:o})} />
    <${I} label="Party Tension" hint="Setbacks buy interludes, lucky breaks and plots" on=${e.party.on}
      onChange=${o=>t("configure_party_tension",{on:o})} />
  <//>`}var mr=k("Row","low"),uo=k("RandomTable","rows").max,Se=Object.keys(Ae),We=(e,t)=>vs[e.tiers][t]??"",bc=e=>/^-?\d+$/.test(e)&&e>=mr.min&&e<=mr.max,gc=e=>Se.find(t=>Ae[t].includes(Number(e))),co=(e,t=null)=>({text:"",headline:"",low:String(e),high:"",tier:t});function Sn(e){let t=e==="simple"?Se.map(o=>co("",o)):Object.values(Ae).flat().sort((o,n)=>o-n).map(o=>co(o));return{name:"",formula:At[0],kind:e,tiers:"severity",rows:t}}function mo(e){let t=({text:o,headline:n,low:a,high:s,tier:l})=>e.kind==="simple"?{text:o,headline:n,tier:l,low:"",high:""}:{text:o,headline:n,tier:null,low:String(a),high:s===a?"":String(s)};return{...e,rows:e.rows.map(t)}}function po(e){let t=e.rows.map(({text:o,headline:n,low:a,high:s,tier:l},i)=>{if(e.kind==="simple")return{text:o,headline:n,tier:l};let c=[a,s||a];if(!c.every(bc))throw new Error(`Row ${i+1} needs a whole number, up to a million, as its total.`);return{text:o,headline:n,low:Number(c[0]),high:Number(c[1])}});return{...e,name:e.name.trim()||"Unnamed table",rows:t}}function dr(e,t){if(t==="simple"){let a=e.rows.map(s=>({...s,tier:s.tier??gc(s.low)??Se[0]}));return{...e,kind:t,rows:a}}let o=Object.fromEntries(Se.map(a=>[a,0])),n=a=>String(Ae[a][o[a]++%Ae[a].length]);return{...e,kind:t,rows:e.rows.map(a=>({...a,low:a.low||n(a.tier)}))}}function pr({kind:e,rows:t}){let o=t.at(-1);return e==="simple"?co("",o.tier):co(Number(o.high||o.low)+1)}var $o=25,$r=e=>Math.floor(e/$o);function vc(e){return e===0?"never":e<.01?"<0.01%":`${e.toFixed(e<1?2:1)}%`}function yc({draft:e,at:t,found:o,fixed:n,headlines:a,onChange:s,onRemove:l}){let i=e.rows[t],c=$=>`Row ${t+1} ${$}`,u=$=>h=>s({...i,[$]:h.target.value}),m=e.kind==="simple",p=o?.tiers[t];return r`<li data-row=${t}>
    <div class="tables-totals">${(()=>{if(n)return r`<b>${m?We(e,i.tier):i.low}${i.high&&`\u2013${i.high}`}</b>`;if(m)return r`<select aria-label=${c("tier")} value=${i.tier} onChange=${u("tier")}>
        ${Se.map(h=>r`<option value=${h}>${We(e,h)}</option>`)}
      </select>`;let $=h=>s({...i,low:h.target.value,tier:null});return r`<input type="number" aria-label=${c("from")} value=${i.low} onInput=${$} />
      <span aria-hidden="true">–</span>
      <input type="number" aria-label=${c("to")} value=${i.high} placeholder=${i.low}
        onInput=${u("high")} />`})()}</div>
    <p class="tables-odds" data-tier=${Se.find($=>We(e,$)===p)}>
      ${o&&r`<span>${vc(o.odds[t])}</span> <small>${!m&&p}</small>`}
    </p>
    ${n?r`<p class="tables-text">${i.headline&&r`<b>${i.headline}</b>`}${i.text}</p>`:r`<div class="tables-text">
            ${a&&r`<input ...${k("Row","headline")} aria-label=${c("headline")} placeholder="Headline, or its opening words"
              value=${i.headline??""} onInput=${u("headline")} />`}
            <textarea rows="2" ...${k("Row","text")} aria-label=${c("text")}
              placeholder=${`Row ${t+1}: what goes wrong?`} value=${i.text} onInput=${u("text")} />
          </div>
          <button type="button" class="button" aria-label=${`Remove row ${t+1}`}
            disabled=${e.rows.length===1} onClick=${l}>✕</button>`}
  </li>`}function fr({draft:e,found:t,fixed:o,page:n=0,removed:a,onChange:s}){let l=C(),i=De(l),{rows:c}=e,[u,m]=_(()=>c.some(w=>w.headline)),p=(w,g,...S)=>[...c.slice(0,w),...S,...c.slice(w+g)],d=(w,g)=>{i(`[data-row="${w}"] textarea`),s({rows:p(w,0,g),page:$r(w),removed:null})},$=w=>{i(".tables-restore");let g=$r(c.length-2);s({rows:p(w,1),page:Math.min(n,g),removed:{at:w,row:c[w]}})},h=n*$o,b=w=>r`<${it} count=${c.length} size=${$o} page=${n} onPage=${w} />`,y=c.slice(h,h+$o).map((w,g)=>{let S=h+g;return r`<${yc} key=${S} ...${{draft:e,at:S,found:t,fixed:o,headlines:u}} onRemove=${()=>$(S)}
      onChange=${A=>s({rows:p(S,1,A)})} />`});if(a&&!o){let w=Math.max(0,Math.min(a.at-h,y.length));y.splice(w,0,r`<li key="removed"><button type="button" class="button tables-restore"
      onClick=${()=>d(a.at,a.row)}>Put the removed row back</button></li>`)}return r`<div class="stack" ref=${l}>
    ${!o&&r`<${I} label="Show headlines" hint="A few words for each row, to read at a glance" on=${u} onChange=${m} />`}
    ${b(w=>s({page:w}))}
    <ol class="tables-rows ${o?"fixed":""}" aria-label="Rows">${y}</ol>
    ${b(w=>{i(".tables-pager select"),s({page:w})})}
    ${!o&&r`<button type="button" class="button" disabled=${c.length>=uo}
      onClick=${()=>d(c.length,pr(e))}>Add a row</button>`}
  </div>`}var hr=" (copy)",_r=(e,t)=>`${ye(e)}?${new URLSearchParams({version:t})}`,gr=({version:e,draft:t})=>({version:e,draft:t,edited:!1,theirs:null,page:0,removed:null});function wc(e,t){if(!t)return{version:"",edited:!0,theirs:null};if(t.version===e.version)return{theirs:null};let o={version:t.version,draft:mo(t.table)};return e.edited&&JSON.stringify(e.draft)!==JSON.stringify(o.draft)?{theirs:o}:gr(o)}function br({draft:e}){let t=[...e.name].slice(0,M-hr.length).join("")+hr;return{draft:{...e,name:t},edited:!0,saved:null,version:null,fixed:!1,theirs:null}}function vr({view:e,workspace:t,current:o,update:n,onClose:a}){let s=Be(),l=C();l.current=e.library.find(d=>d.table===t.saved)?.version??"";let i=()=>!!o().saved&&o().version!==l.current;async function c(){let d=await Ze(ye(o().saved)).catch($=>{if($.code!=="not_found")throw $});n($=>wc($,d))}T(()=>{(i()||o().theirs)&&s.run(()=>o().saved&&c())},[l.current]);async function u(d){let{keys:[$]}=await Z(ve,JSON.stringify({tables:[d]}));return n(()=>({saved:$})),Ze(ye($))}async function m(d=o().version){let{draft:$,saved:h,edited:b,closed:y}=o();if(y||h&&!b)return;if(!$.name.trim())throw new Error("Give the table a name, then save it.");let w=po($);try{let{version:g}=await(h?Ft(_r(h,d),JSON.stringify(w)):u(w));n(S=>({version:g,theirs:null,edited:S.draft!==$}))}catch(g){if(g.code!=="table_changed")throw g;await c()}}async function p(){let{draft:d,saved:$,version:h}=o();$&&(await be(_r($,h)),n(()=>({saved:null,closed:!0})),R(`Deleted ${d.name}.`),a())}return{busy:s.busy,problem:s.problem,behind:i(),save:()=>s.run(m),remove:()=>s.run(p),copy:()=>s.run(()=>n(br)),keepBoth:()=>s.run(()=>o().theirs&&(n(br),m())),keepMine:()=>s.run(()=>m(t.theirs.version)),keepTheirs:()=>s.run(()=>n(d=>d.theirs&&gr(d.theirs)))}}var yr=({saving:e})=>r`<div class="tables-conflict stack" role="group" aria-label="Two versions">
  <p role="alert">
    <b>Another device has changed this table.</b> Your edits are not saved yet. Keep both saves yours as a copy.
  </p>
  <div class="row even">
    <${P} label="Keep theirs" question="Throw away your unsaved changes?" yes="Throw away"
      onConfirm=${e.keepTheirs} />
    <${P} label="Keep mine" question="Replace the other device's changes? Undo cannot bring them back."
      yes="Replace" onConfirm=${e.keepMine} />
    <${f} class="primary" onClick=${e.keepBoth}>Keep both<//>
  </div>
</div>`;var xc=250,kc=[["simple","Simple"],["advanced","Advanced"]],Sc=[["severity","Severity"],["rarity","Rarity"]],wr=e=>({...e,name:"",rows:e.rows.map(t=>({...t,text:"",headline:""}))});function Cc(e,t){let o=ce(()=>JSON.stringify(wr(e)),[e]),[n,a]=_(t?{shape:o,found:t}:{}),s=C(Promise.resolve());return T(()=>{if(o===n.shape)return;let l=!0;async function i(){if(l)try{let u=await Z(`${ve}/odds`,JSON.stringify(po(wr(e))));l&&a({shape:o,found:u})}catch(u){l&&a({problem:u.message})}}let c=setTimeout(()=>s.current=s.current.then(i),xc);return()=>{l=!1,clearTimeout(c)}},[o]),{...n,stale:o!==n.shape}}function Tc({draft:e,edit:t}){let o=a=>({value:e[a],onInput:s=>t({[a]:s.target.value})}),n=a=>a!==e.kind&&t(dr(e,a));return r`<div class="tables-settings">
    <${x} label="Table name"><input maxlength=${M} ...${o("name")} /><//>
    <div class="row fields">
      <${x} label="Dice">
        <input ...${k("RandomTable","formula")} autocapitalize="off" spellcheck=${!1} ...${o("formula")} />
      <//>
      ${At.map(a=>r`<${f} onClick=${()=>t({formula:a})}>${a}<//>`)}
    </div>
    <${z} label="Kind" options=${kc} value=${e.kind} onChoose=${n} />
    <${z} label="Tiers named by" options=${Sc} value=${e.tiers}
      onChoose=${a=>t({tiers:a})} />
  </div>`}function Ec({saved:e,edited:t,version:o},{busy:n,behind:a,problem:s}){return n?"Working\u2026":e&&o===""?"Deleted on another device. Save it to keep it":t||!e?"Not saved yet":a?s?"Out of date. Go back and open it again":"Working\u2026":"Saved"}function xr(e){let{view:t,workspace:o,examined:n,update:a,onClose:s}=e,{draft:l,saved:i,fixed:c,edited:u,page:m,removed:p,theirs:d}=o,{found:$,problem:h,stale:b}=Cc(l,n),y=vr(e),w=t.library.some(W=>W.table===i),g=W=>a(we=>({draft:{...we.draft,...W},edited:!0}));function S({rows:W,...we}){W&&g({rows:W}),a(()=>we)}let A=u?r`<${P} label="Back" question="Throw away your unsaved changes?" yes="Throw away" onConfirm=${s} />`:r`<${f} onClick=${s}>Back<//>`,q=(W,we)=>r`<a class="button" download href=${`${ye(i)}/export.${W}`}>${we}</a>`,se=[...Object.values(t.scale_tables),...Object.values(t.places).map(W=>W.table)].includes(i)?" A place or scale still draws from it.":"",te=$?.warnings??[],fe=l.rows.filter(W=>!W.text.trim()).length,J=[Ec(o,y),h?"no odds":te.length>0&&D(te.length,"warning"),fe>0&&D(fe,"blank row")];return r`<${v} title=${l.name.trim()||"New table"} aside=${A} class=${b?"tables-stale":""}>
    ${c?r`<p class="muted">Built in, and rolled on ${l.formula}. Copy it to make it your own.</p>`:r`<${Tc} draft=${l} edit=${g} />`}
    <${fr} ...${{draft:l,fixed:c,page:m,removed:p}} onChange=${S}
      found=${$?.odds.length===l.rows.length?$:null} />
    <${ro} warnings=${te} />
    ${w&&r`<div class="row even">
      ${!u&&q("csv","Export CSV")} ${!u&&q("md","Export Markdown")}
      ${!c&&r`<${f} onClick=${y.copy}>Copy<//>
        <${P} label="Delete" class="danger" onConfirm=${y.remove}
          question=${`Delete ${l.name}? Undo cannot bring it back.${se}`} />`}
    </div>`}
    <div class="tables-bar">
      ${d&&r`<${yr} saving=${y} />`}
      <div class="grow">
        <p role="status">${c?"Built in":J.filter(Boolean).join(" \xB7 ")}</p>
        <${Fe} text=${y.problem??h} />
        ${!y.problem&&te.length>0&&r`<small aria-hidden="true">${te[0]}</small>`}
      </div>
      ${!d&&r`<${f} class="primary" onClick=${c?y.copy:y.save}>${c?"Copy":"Save table"}<//>`}
    </div>
  <//>`}var kr=Oo/2**20,je=25,Sr=e=>new Blob(["\uFEFF",e]),Cn=null,Tn=e=>e.replace(/[[\]\s]+/g," ").trim();function Ac(e){let t=new Map([...e].reverse().map(n=>[Tn(n.name).toLowerCase(),n.typed?.trim()])),o=(n,a)=>{let s=t.get(Tn(a).toLowerCase());return s?`[[${Tn(s)}]]`:n};return e.map(({typed:n,...a})=>({...a,name:(n??a.name).trim(),rows:a.rows.map(s=>({...s,text:s.text.replace(/\[\[([^[\]\n]+)\]\]/g,o)}))}))}function Oc({lines:e}){let[t,o]=_(0);if(!e.length)return null;let n=({line:a,part:s})=>s?a?`${s}, row ${a}`:s:`Line ${a}`;return r`<details>
    <summary>${D(e.length,"line")} left out</summary>
    <div class="stack">
      <${it} count=${e.length} size=${je} page=${t} onPage=${o} />
      <ul class="rows" aria-label="Left out">
        ${e.slice(t*je,(t+1)*je).map(a=>r`<li>
          <div><small class="muted">${n(a)}: ${a.why}</small></div>
          ${a.text}
        </li>`)}
      </ul>
    </div>
  </details>`}function Mc({table:e,at:t,startOpen:o,onChange:n}){let[a,s]=_(0),[l,i]=_(o),c=({low:u,high:m,tier:p})=>e.kind==="simple"?We(e,p):u===m?u:`${u}\u2013${m}`;return r`<li>
    <div class="row fields">
      <label class="tables-keep">
        <input type="checkbox" aria-label=${`Keep table ${t+1}`} checked=${!e.left}
          onChange=${u=>n({left:!u.target.checked})} />
      </label>
      <input aria-label=${`Name of table ${t+1}`} maxlength=${M} value=${e.typed??e.name}
        onInput=${u=>n({typed:u.target.value})} />
    </div>
    <details open=${l} onToggle=${u=>i(u.target.open)}>
      <summary>${D(e.rows.length,"row")} on ${e.formula}</summary>
      ${l&&r`<div class="stack">
        <${it} count=${e.rows.length} size=${je} page=${a} onPage=${s} />
        <dl class="tables-preview">
          ${e.rows.slice(a*je,(a+1)*je).map(u=>r`<dt>${c(u)}</dt><dd>${u.headline&&r`<b>${u.headline}</b><br />`}${u.text}</dd>`)}
        </dl>
      </div>`}
    </details>
  </li>`}function Nc(e,t){let o=new Set(e.filter(a=>!t.some(s=>s.table===a))).size,n=e.length-o;return o?`Saved ${D(o,"table")}.${n?` Left out ${D(n,"duplicate")}.`:""}`:`Nothing was added: you have ${n===1?"that table":"those tables"} already.`}function Cr({view:e,workspace:{pasted:t,reading:o},current:n,update:a,onClose:s}){let l=Be(),i=C(),c=De(i),u=o?.tables.filter(S=>!S.left)??[],m=(S,A={})=>l.run(async()=>{if(S.size>Oo)throw new Error(`That is over ${kr} MB. Split it into smaller files.`);let q=new URLSearchParams({name:S.name??"",...A}),Y=await Z(`${ve}/preview?${q}`,S);Cn=S.name?S:null;let se=n().reading?.tables??[],te=(J,W)=>{let{typed:we,left:Rr}=se[W]?.name===J.name?se[W]:{};return{...J,typed:we,left:Rr}},fe=Y.tables.map(te);a(()=>({reading:{...Y,tables:fe,settled:A,uploaded:!!S.name}}))});function p(S,A){return o.uploaded&&!Cn?l.run(()=>Promise.reject(new Error("Go back and choose the file again."))):m(o.uploaded?Cn:Sr(t),{...o.settled,[S]:A})}async function d({target:S}){S.files[0]&&await m(S.files[0]),S.value=""}let $=S=>A=>a(({reading:q})=>({reading:{...q,tables:q.tables.map((Y,se)=>se===S?{...Y,...A}:Y)}})),h=()=>l.run(async()=>{if(n().closed)return;let A=Ac(n().reading.tables).filter(Y=>!Y.left).map(({left:Y,...se})=>se);if(A.some(Y=>!Y.name))throw new Error("Give each table a name, then save.");let{keys:q}=await Z(ve,JSON.stringify({tables:A}));a(()=>({closed:!0})),R(Nc(q,e.library)),s()});function b(){if(!o)return s();l.busy||(c("textarea"),a(()=>({reading:null})))}let y=()=>r`
    <p class="muted">
      A spreadsheet (.xlsx, .ods or CSV), Markdown or Obsidian notes, Foundry VTT, Roll20, 5etools, Perchance,
      or a list copied from a book, up to ${kr} MB and ${D(uo,"row")}.
      You see what was read before anything is saved.
    </p>
    <${x} label="Upload a file"><input type="file" onChange=${d} /><//>
    <${x} label="Or paste a table">
      <textarea rows="8" value=${t} onInput=${({target:{value:S}})=>a(()=>({pasted:S}))} />
    <//>`,w=()=>r`
    ${Object.entries(Ts).map(([S,A])=>S in(o.choices??{})&&r`<${I} key=${S} label=${A} on=${o.choices[S]} onChange=${q=>p(S,q)} />`)}
    <${ro} warnings=${o.warnings} />
    <${Oc} key=${o.left_out?.length} lines=${o.left_out??[]} />
    <ul class="rows">
      ${o.tables.map((S,A)=>r`<${Mc} key=${`${A} ${o.tables.length} ${S.rows.length}`} table=${S} at=${A}
        startOpen=${o.tables.length===1} onChange=${$(A)} />`)}
    </ul>`,g=o&&`${D(o.tables.length,"table")}, ${D(o.warnings.length,"warning")}`;return r`<div ref=${i}>
    <${v} title=${o?"Preview":"Import"} aside=${r`<${f} onClick=${b}>Back<//>`}>
      <div class="stack">${o?w():y()}</div>
      <div class="tables-bar">
        <div class="grow">
          <p role="status">${l.busy?"Working\u2026":g}</p>
          <${Fe} text=${l.problem} />
        </div>
        <${f} class="primary" disabled=${o?u.length===0:!t.trim()}
          onClick=${o?h:()=>m(Sr(t))}>
          ${o?`Save ${D(u.length,"table")}`:"Preview"}
        <//>
      </div>
    <//>
  </div>`}function Rc({view:e,onOpen:t}){let o=Be(),n=ao(e.library),a=s=>o.run(async()=>{let{table:l,examination:i,version:c}=await Ze(ye(s.table));t({saved:s.table,version:c,fixed:s.built_in,draft:mo(l)},i)});return r`<${v} title="Complication tables">
    <ul class="rows tables-library" aria-busy=${!!o.busy}>
      ${e.library.map(s=>r`<li key=${s.table}>
          <button type="button" onClick=${()=>a(s)}>
            <span class="grow">
              <b>${n.get(s.table)}</b>
              <small>${s.formula} · ${D(s.rows,"row")}${s.built_in&&" \xB7 built in"}</small>
            </span>
            ${s.table===e.table&&r`<span class="tables-mark">In use</span>`}
          </button>
        </li>`)}
    </ul>
    <${Fe} text=${o.problem} />
    <div class="row even">
      <${f} onClick=${()=>t({draft:Sn("simple")})}>New simple table<//>
      <${f} onClick=${()=>t({draft:Sn("advanced")})}>New advanced table<//>
      <${f} onClick=${()=>t({pasted:""})}>Import<//>
    </div>
    <small>A simple table lists entries by tier. An advanced one has a row for each total.</small>
  <//>`}function fo({view:e}){let[t,o]=Za("tables",null),n=C(),a=C(),s=De(n),l=C({workspace:t}),i=l.current;function c(m,p){l.current===i&&(l.current={workspace:m},a.current=p,s(".card-head button, .tables-library button"),o(m))}let u={workspace:t,current:()=>i.workspace,update(m){i.workspace={...i.workspace,...m(i.workspace)},l.current===i&&o(i.workspace)},onClose:()=>c(null)};return r`<div class="tables" ref=${n}>
    ${!t&&r`<${Rc} view=${e} onOpen=${c} />`}
    ${t?.draft&&r`<${xr} view=${e} examined=${a.current} ...${u} />`}
    ${t&&!t.draft&&r`<${Cr} view=${e} ...${u} />`}
  </div>`}fo.belongsToTheBox=!0;var Pc=8;function Lc(e,t,{amount:o,unit:n,light:a}){let s=e.effects.some(c=>c.preset===t),l=a?s?"Relight":"Light":s?"Restart":"Start",i=Ct[e.scale];return o*(oe[n]??i)<=i?`${l}, 1 die`:l}function Ic({view:e,send:t}){let{values:o,set:n}=O({counts:nt(e)}),a=Object.entries(e.presets),s=e.mode==="time";return a.length===0?r`<small>Add presets on World, to start each in one tap.</small>`:r`<div class="row taps">
      ${a.map(([l,i])=>r`<${$e} key=${l} caption=${Lc(e,l,i)} disabled=${i.unit==="dice"&&!e.scale}
          onClick=${()=>t("start_preset",{preset:l,...s&&o})}>${i.name}<//>`)}
    </div>
    ${s&&r`<${Zt} view=${e} value=${o.counts} onChoose=${l=>n("counts",l)} />`}`}var Bc=({item:e,send:t})=>r`<li class="row">
  <p class="grow timer ran-out"><b>${e.name}</b> has run out <small>Hidden</small></p>
  <${f} class="primary" aria-label="Seen: ${e.name}" onClick=${()=>t("mark_seen",{effects:[e.effect]})}>Seen<//>
</li>`;function En({view:e,send:t}){let[o,n]=_(!1),{effects:a,expired:s}=e,l=a.filter((i,c)=>o||c<Pc||i.last_die);return r`<${v} title="Timers" class="scene"
    aside=${r`<span role="status">${s.length>0&&r`<b class="badge">${s.length} ran out</b>`}</span>`}>
    ${e.mode!=="overflow"&&r`<${Ic} view=${e} send=${t} />`}
    ${s.length+a.length>0&&r`<ul class="rows">
      ${s.map(i=>r`<${Bc} key=${i.effect} item=${i} send=${t} />`)}
      ${l.map(i=>r`<li key=${i.effect} class="row"><${Qt} item=${i} /><${eo} item=${i} send=${t} /></li>`)}
    </ul>`}
    ${l.length<a.length&&r`<${f} onClick=${()=>n(!0)}>Show all ${a.length}<//>`}
    ${a.length>0&&r`<${to} view=${e} />`}
  <//>`}var Tr=(e,t)=>JSON.stringify(e)===JSON.stringify(t);function An({view:e,send:t}){let o=O({...Re("Watch",e.watches.names),word:e.watches.word},"Watch names"),n=O({name:""},"region"),[a,s]=_(null),l=Object.entries(e.watch_sets);async function i(){let p={watch_names:Pe("Watch",o.values),watch_word:o.values.word.trim()},d=await t("configure",p);return d&&o.forget(),d}async function c(p){o.edited&&!await i()||await t("save_watch_set",{name:p})&&(n.forget(),R(`Kept these names for ${p}.`))}function u(){let p=n.values.name.trim(),d=new Map(l).get(p);if(!d||!o.edited&&Tr(d,e.watches))return c(p);let $=`${p} has names already: ${d.names.join(", ")}. Replace them?`;return s({question:$,yes:"Replace",onYes:()=>c(p)})}function m(p){let d=async()=>await t("use_watch_set",{name:p})&&o.forget();return o.edited?s({question:`Throw away the names that you typed, and use those of ${p}?`,yes:"Throw away",onYes:d}):d()}return r`<${v} title="Watches">
    <${E} onSubmit=${i}>
      <${Kt} kind="Watch" form=${o} />
      <div class="row fields">
        <${x} label="The word for one"><input required maxlength=${M} ...${o.bind("word")} /><//>
        <${f} type="submit" class=${o.edited?"primary":""} disabled=${!o.edited}>Save names<//>
      </div>
    <//>
    ${l.length>0&&r`<ul class="rows">
      ${l.map(([p,d])=>r`<li key=${p} class="row">
          <p class="grow"><b>${p}</b><small>${d.names.join(", ")}</small></p>
          <${f} aria-label="Use ${p}" disabled=${Tr(d,e.watches)} onClick=${()=>m(p)}>Use<//>
          <${f} aria-label="Remove ${p}" onClick=${()=>t("remove_watch_set",{name:p})}>Remove<//>
        </li>`)}
    </ul>`}
    <${E} class="row fields" onSubmit=${u}>
      <${x} label="Keep these names for a region">
        <input required maxlength=${M} placeholder="The Salt Coast" ...${n.bind("name")} />
      <//>
      <${f} type="submit">Keep<//>
    <//>
    ${a&&r`<${Qe} ...${a} onClose=${()=>s(null)} />`}
  <//>`}var Er=9;function On({view:e,send:t}){let[o,n]=_(!1),a=({scale:m})=>!!m&&m!==lo(e),s=new Set([...Object.keys(Ke),...Object.keys(e.places)]),l={...Ke,...e.places},i=[...s].map(m=>({name:m,...l[m]})).sort((m,p)=>a(m)-a(p)),c=i.filter(({name:m},p)=>o||p<Er||m===e.where);async function u(m){m.name===e.place||!await t("set_place",{name:m.name})||a(m)&&R(`Hits will draw from ${m.name} on the ${ct[m.scale]}.`)}return r`<${v} title="Where" class="scene" aside=${!e.where&&r`<small>No named place</small>`}>
    <div class="row taps">
      ${c.map(m=>r`<${$e} key=${m.name} aria-pressed=${m.name===e.where}
          caption=${a(m)&&`on the ${ct[m.scale]}`} onClick=${()=>u(m)}>${m.name}<//>`)}
      ${i.length>Er&&r`<${f} aria-expanded=${o} onClick=${()=>n(!o)}>${o?"Fewer":`All ${i.length} places`}<//>`}
    </div>
  <//>`}var N=(e,t)=>({Card:e,when:t}),pt=e=>e.mode==="overflow",dt=e=>!pt(e),Or=e=>pt(e)&&e.overflow?.ended===!1,Fc=e=>pt(e)&&!Or(e),Dc=e=>dt(e)||e.expired.length>0,Ar=e=>e.ready_pools.on,Mn=e=>e.party.on,Mr=[{id:"play",title:"Play",waiting:e=>e.pending.length+e.expired.length+(e.awaiting?1:0),icon:"M6 4h12a2 2 0 0 1 2 2v12a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2V6a2 2 0 0 1 2-2M8.5 8.5h.1M12 12h.1M15.5 15.5h.1",columns:[[N(Zo),N(Fo,dt)],[N(sn,Or),N(rn,Fc),N(so,dt),N(En,Dc)],[N(so,pt),N(On,dt),N(cn,dt),N(en)]]},{id:"bowls",title:"Bowls",when:pt,icon:"M3 9h18c0 6-4 10-9 10S3 15 3 9M5 13.5c2.5-1.5 4.5 1.5 7 0s4.5 1.5 7 0M12 4.5h.1",columns:[[N(xn)],[N($n)]]},{id:"party",title:"Party",when:e=>Ar(e)||Mn(e),waiting:e=>e.claims.length+(Mn(e)?Object.keys(e.party.asks).length:0),icon:"M9 5a3 3 0 1 0 0 6 3 3 0 0 0 0-6M3 20c0-8 12-8 12 0M15.5 5.2a3 3 0 0 1 0 5.6M17.5 14.5c2 .8 3.5 2.5 3.5 5.5",columns:[[N(bn,Ar)],[N(ln,Mn)],[N(Ho)]]},{id:"world",title:"World",icon:"M6 3h12M6 21h12M7.5 3c0 6 4.5 6 4.5 9s-4.5 3-4.5 9M16.5 3c0 6-4.5 6-4.5 9s4.5 3 4.5 9",columns:[[N(Ko),N(fn)],[N(An)],[N(Uo)]]},{id:"tables",title:"Tables",icon:"M4 5h16v14H4zM4 10h16M4 14.5h16M9 5v14",columns:[[N(fo)],[N(dn)]]},{id:"log",title:"Log",icon:"M12 6c-2-2-6-2-9-1v13c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1v13",columns:[[N(tn),N(Qo)]]},{id:"more",title:"More",icon:"M4 7h9m4 0h3M4 17h3m4 0h9M15 5a2 2 0 1 0 0 4 2 2 0 0 0 0-4M9 15a2 2 0 1 0 0 4 2 2 0 0 0 0-4",columns:[[N(kn),N(Do)],[N(Wo),N(Gt),N(Xt)],[N(gn)]]}];var Nr=(e,t)=>e.filter(o=>o.when?.(t)??!0);function Uc(){let[e,t]=_(location.hash);return T(()=>{let o=()=>{t(location.hash),scrollTo(0,0)};return t(location.hash),addEventListener("hashchange",o),()=>removeEventListener("hashchange",o)},[]),e.slice(1)}function Wc({children:e}){let[t]=cs(o=>console.error(o));return t?r`<div class="card row">
    <p class="grow">This part of the console did not load.</p>
    <${f} onClick=${()=>location.reload()}>Reload<//>
  </div>`:e}function jc({tab:e,shown:t,view:o,send:n,resuming:a}){let s=C(null);t&&(s.current=o);let l=s.current;if(!l)return null;let i=({Card:c})=>r`<${Wc} key=${c}>
    <${c} key=${c.belongsToTheBox??l.campaign_id} view=${l} send=${n} resuming=${a} />
  <//>`;return r`<div class="tab tab-${e.id}" hidden=${!t}>
    ${e.columns.map(c=>r`<div class="column">${Nr(c,l).map(i)}</div>`)}
  </div>`}function Hc({tabs:e,current:t,view:o}){return r`<nav class="tab-bar" aria-label="Console">
    ${e.map(n=>r`<a href="#${n.id}" aria-current=${n===t?"page":void 0}>
        <${et} path=${n.icon} />${n.title}
        ${n!==t&&n.waiting?.(o)>0&&r`<b class="badge">${n.waiting(o)}<span class="spoken"> waiting</span></b>`}
      </a>`)}
  </nav>`}function qc({view:e,status:t}){let[o,n]=_("");return r`<div class="banners" role="alert">
    ${t==="offline"&&r`<p class="banner"><b>Offline.</b> Reconnecting to the box. Its buttons still work.</p>`}
    ${e?.saved===!1&&r`<p class="banner">
      <b>Not saved.</b> The box cannot write to its storage. Play on, leave it switched on, and
      download a backup from <a href="#more">More</a>.
    </p>`}
    ${e?.notice&&e.notice!==o&&r`<div class="banner row">
      <p class="grow">${e.notice}</p>
      <${f} onClick=${()=>n(e.notice)}>OK<//>
    </div>`}
  </div>`}function Gc(){let{view:e,status:t,reopen:o,...n}=Ks(),{skipped:a,send:s}=zs(e,n.send),l=Ys(e),i=Uc();if(t==="unpaired")return r`<main class="unpaired"><${Ro} onPaired=${o} /></main>`;e&&Ms(e);let c=e?Nr(Mr,e):[],u=c.find(m=>m.id===i)??c[0];return r`<div class="console ${t}">
    <header class="masthead">
      <h1>${e?.campaign??"Tension Clock"}</h1>
      ${e&&r`<${Hc} tabs=${c} current=${u} view=${e} />`}
      <p class="link-state">${{live:"Live",offline:"Offline"}[t]??"Connecting"}</p>
    </header>
    <main>
      <${qc} view=${e} status=${t} />
      ${c.map(m=>r`<${jc} key=${m.id} tab=${m} shown=${m===u} ...${{view:e,send:s,resuming:l}} />`)}
      ${e&&r`<${Js} view=${e} send=${s} skipped=${a} />`}
      <p class="spoken" aria-live="polite">${e&&`${Os(e)} ${Lt(e)}`}</p>
    </main>
  </div>`}Pn();Qn(r`<${Gc} /><${Bs} />`,document.getElementById("app"));
